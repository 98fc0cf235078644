import {
  lockerSchema,
  type LockerSite,
  UNLISTED_LOCKER,
} from "@lbl/domain/delivery/locker-schemas";
import type { Delivery, DeliveryChoice } from "@lbl/domain/delivery/schemas";
import { invalidField } from "@lbl/domain/values/shop-error";
import type { Context, InferTypeOf } from "@medusajs/framework/types";
import {
  InjectManager,
  InjectTransactionManager,
  MedusaContext,
  MedusaService,
} from "@medusajs/framework/utils";
import { Booking } from "./models/booking";
import { Locker } from "./models/locker";

function toSite(row: InferTypeOf<typeof Locker>): LockerSite {
  const { id, name, address, town, postal_code, hours, latitude, longitude } = row;
  return { code: id, name, address, town, postal_code, hours, latitude, longitude };
}

export default class LockerService extends MedusaService({ Locker, Booking }) {
  @InjectManager()
  async listSites(@MedusaContext() context: Context = {}): Promise<LockerSite[]> {
    const lockers = await this.listLockers({}, { order: { town: "ASC", name: "ASC" } }, context);
    return lockers.map(toSite);
  }

  /** All or nothing. Orders keep their own copies, so a locker can simply go. */
  @InjectManager()
  @InjectTransactionManager()
  async replaceSites(sites: LockerSite[], @MedusaContext() context: Context = {}): Promise<void> {
    await this.deleteLockers({ id: { $ne: "" } }, context);
    await this.createLockers(
      sites.map(({ code, ...site }) => ({ ...site, id: code })),
      context,
    );
  }

  /** Swaps a locker's code for the shop's own copy of the locker. `path` names the code in errors. */
  @InjectManager()
  async settleDelivery(
    choice: DeliveryChoice,
    path: string,
    @MedusaContext() context: Context = {},
  ): Promise<Delivery> {
    if (choice.method !== "locker-to-locker") return choice;
    const { method, locker_code: code, locker_name: name } = choice;
    const [locker] = await this.listLockers({ id: code }, {}, context);
    if (locker) return { method, locker: lockerSchema.parse(toSite(locker)) };

    const hasList = (await this.listLockers({}, { take: 1 }, context)).length > 0;
    if (hasList || code !== UNLISTED_LOCKER || !name) {
      throw invalidField(path, "We do not know this locker. Choose one from the list.");
    }
    return { method, locker: { code, name, address: "", town: "", postal_code: "" } };
  }
}
