import { MedusaService } from "@medusajs/framework/utils";
import { InboxMessage } from "./models/inbox-message";

export default class InboxService extends MedusaService({ InboxMessage }) {}
