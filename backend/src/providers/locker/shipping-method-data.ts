import type { Delivery } from "@lbl/domain/delivery/schemas";

/** What a Medusa shipping method keeps of a delivery. A street address goes on the cart itself. */
export function shippingMethodData(delivery: Delivery): Record<string, unknown> {
  return delivery.method === "locker-to-locker"
    ? {
        locker_code: delivery.locker.code,
        locker_name: delivery.locker.name,
        locker: delivery.locker,
      }
    : {};
}
