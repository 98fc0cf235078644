import type { InferTypeOf } from "@medusajs/framework/types";
import { createStep, StepResponse } from "@medusajs/framework/workflows-sdk";
import type { ListingRecord } from "../medusa/product-records";
import { LISTING_MODULE } from "../modules/listing";
import type { Listing } from "../modules/listing/models/listing";

type Row = InferTypeOf<typeof Listing>;
type Lists = "questions" | "sizes" | "picture_colors";

export type ListingChange = Partial<Omit<Row, Lists> & Pick<ListingRecord, Lists>> & {
  product_id: string;
};

export const saveListingStep = createStep(
  "save-listing",
  async (given: ListingChange, { container }) => {
    // Safe: Medusa types a JSON column as an object, and stores a list as well.
    const change = given as Partial<Row>;
    const listings = container.resolve(LISTING_MODULE);
    const [before] = await listings.listListings({ product_id: change.product_id });
    const { id } = before
      ? await listings.updateListings({ ...change, id: before.id })
      : await listings.createListings(change);
    return new StepResponse(id, { id, before });
  },
  async (saved, { container }) => {
    if (!saved) return;
    const listings = container.resolve(LISTING_MODULE);
    await (saved.before
      ? listings.updateListings(saved.before)
      : listings.deleteListings(saved.id));
  },
);
