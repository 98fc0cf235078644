import { MedusaService } from "@medusajs/framework/utils";
import { Quote } from "./models/quote";
import { QuoteEvent } from "./models/quote-event";
import { QuoteFile } from "./models/quote-file";
import { Upload } from "./models/upload";

export default class QuoteService extends MedusaService({ Quote, QuoteEvent, QuoteFile, Upload }) {}
