import type { Delivery, DeliveryChoice } from "@lbl/domain/api/checkout";
import type { Locker as LockerSite } from "@lbl/domain/api/locker";
import { invalidField } from "@lbl/domain/shop-error";
import type { Context, InferTypeOf } from "@medusajs/framework/types";
import { InjectManager, MedusaContext, MedusaService } from "@medusajs/framework/utils";
import { Locker } from "./models/locker";

function toSite({ id, name, address, town, postal_code }: InferTypeOf<typeof Locker>): LockerSite {
  return { code: id, name, address, town, postal_code };
}

export default class LockerService extends MedusaService({ Locker }) {
  @InjectManager()
  async listSites(@MedusaContext() context: Context = {}): Promise<LockerSite[]> {
    const lockers = await this.listLockers({}, { order: { town: "ASC", name: "ASC" } }, context);
    return lockers.map(toSite);
  }

  /** Swaps a locker's code for the shop's own copy of the locker. `path` names the code in errors. */
  @InjectManager()
  async settleDelivery(
    choice: DeliveryChoice,
    path: string,
    @MedusaContext() context: Context = {},
  ): Promise<Delivery> {
    if (choice.method !== "locker-to-locker") return choice;
    const [locker] = await this.listLockers({ id: choice.locker_code }, {}, context);
    if (!locker) throw invalidField(path, "We do not know this locker. Choose one from the list.");
    return { method: choice.method, locker: toSite(locker) };
  }
}
