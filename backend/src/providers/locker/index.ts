import { DELIVERY_METHODS } from "@lbl/domain/delivery/methods";
import { deliveryChoiceSchema } from "@lbl/domain/delivery/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { FulfillmentOption } from "@medusajs/framework/types";
import {
  AbstractFulfillmentProviderService,
  ModuleProvider,
  Modules,
} from "@medusajs/framework/utils";
import type { LOCKER_MODULE } from "../../modules/locker";
import type LockerService from "../../modules/locker/service";
import { shippingMethodData } from "./shipping-method-data";

type Data = Record<string, unknown>;
type Dependencies = Record<typeof LOCKER_MODULE, LockerService>;

/** Offers the delivery methods and checks the locker. The shop makes no Medusa fulfilments. */
class LockerProvider extends AbstractFulfillmentProviderService {
  static override identifier = "locker";

  readonly #dependencies: Dependencies;

  constructor(dependencies: Dependencies) {
    super();
    this.#dependencies = dependencies;
  }

  override async getFulfillmentOptions(): Promise<FulfillmentOption[]> {
    return DELIVERY_METHODS.map((id) => ({ id }));
  }

  override async validateOption(option: Data): Promise<boolean> {
    return DELIVERY_METHODS.some((method) => method === option.id);
  }

  override async canCalculate(): Promise<boolean> {
    return false;
  }

  /** `data` is the browser's. What is returned is stored, so another method keeps no locker. */
  override async validateFulfillmentData(option: Data, data: Data | undefined): Promise<Data> {
    if (option.id !== "locker-to-locker") return {};
    const choice = parseInput(deliveryChoiceSchema, { ...data, method: option.id }, "data");
    const delivery = await this.#dependencies.locker.settleDelivery(choice, "data.locker_code");
    return shippingMethodData(delivery);
  }
}

export default ModuleProvider(Modules.FULFILLMENT, { services: [LockerProvider] });
