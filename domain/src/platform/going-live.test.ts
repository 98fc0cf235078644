import { expect, test } from "vitest";
import { GOING_LIVE_STEPS, stepsToGoingLive } from "./going-live.ts";

const settings = { email: "a@example.com", phone: "+27821234567", legal_details: "A. Owner" };
const ready = {
  demo: false,
  publicUrl: "https://shop.example.com",
  settings,
  takesPayment: true,
  sendsEmail: true,
  hasOffSiteCopy: true,
  hasMovedIn: false,
  hasProductOnSale: true,
};

test.each([
  [{}, []],
  [{ demo: true }, GOING_LIVE_STEPS],
  [{ publicUrl: "http://127.0.0.1:8000" }, ["address"]],
  [{ settings: { ...settings, phone: null } }, ["contact"]],
  [{ settings: { ...settings, legal_details: "" } }, ["legal_details"]],
  [{ sendsEmail: false }, ["email"]],
  [{ hasOffSiteCopy: false }, ["off_site"]],
  [{ takesPayment: false, hasProductOnSale: false }, ["payment", "move_in", "product"]],
  [{ hasMovedIn: true, hasProductOnSale: false }, ["product"]],
])("a shop that is ready but for %j still has %j to do", (lack, left) => {
  const steps = stepsToGoingLive({ ...ready, ...lack });
  expect(steps.filter(({ done }) => !done).map(({ step }) => step)).toEqual(left);
});
