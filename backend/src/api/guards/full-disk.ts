import type { RequestHandler } from "express";
import { refuseIfFull } from "../../runtime/disk";
import { routeMatcher } from "./route-pattern";

/** The owner can still log in and delete things, and PayFast's news of money is always tried. */
const addsData = routeMatcher(["POST /store/**", "POST /admin/**"]);
const onlyReads = routeMatcher(["POST /store/checkouts/preview", "POST /store/parts/price"]);

export const refuseOnFullDisk: RequestHandler = async (req, _res, next) => {
  if (addsData(req) && !onlyReads(req)) await refuseIfFull();
  next();
};
