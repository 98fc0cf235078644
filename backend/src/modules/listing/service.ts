import { MedusaService } from "@medusajs/framework/utils";
import { FormerAddress } from "./models/former-address";
import { Listing } from "./models/listing";
import { MissedSearch } from "./models/missed-search";

export default class ListingService extends MedusaService({
  Listing,
  FormerAddress,
  MissedSearch,
}) {}
