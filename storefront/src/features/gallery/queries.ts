import { storeQuery } from "../../api/store.ts";

export const galleryQuery = storeQuery("GET /store/gallery");

/** Decides the order of the models for one visit, so that a live update does not move them about. */
export function newShuffle(): string {
  return String(Math.random());
}
