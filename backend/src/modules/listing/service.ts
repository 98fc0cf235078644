import { MedusaService } from "@medusajs/framework/utils";
import { FormerAddress } from "./models/former-address";
import { Listing } from "./models/listing";

export default class ListingService extends MedusaService({ Listing, FormerAddress }) {}
