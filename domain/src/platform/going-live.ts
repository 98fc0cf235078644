import type { Settings } from "./settings.ts";

export const GOING_LIVE_STEPS = [
  "live_mode",
  "address",
  "contact",
  "legal_details",
  "payment",
  "email",
  "off_site",
  "move_in",
  "product",
] as const;

export type GoingLiveStep = (typeof GOING_LIVE_STEPS)[number];

export interface ShopState {
  demo: boolean;
  publicUrl: string;
  settings: Pick<Settings, "email" | "phone" | "legal_details">;
  takesPayment: boolean;
  sendsEmail: boolean;
  hasOffSiteCopy: boolean;
  hasMovedIn: boolean;
  hasProductOnSale: boolean;
}

/** Nothing counts in a demo: a live shop starts from an empty data folder. */
export function stepsToGoingLive(shop: ShopState): { step: GoingLiveStep; done: boolean }[] {
  const { email, phone, legal_details } = shop.settings;
  const met: Record<GoingLiveStep, boolean> = {
    live_mode: true,
    address: shop.publicUrl.startsWith("https://"),
    contact: Boolean(email && phone),
    legal_details: Boolean(legal_details),
    payment: shop.takesPayment,
    email: shop.sendsEmail,
    off_site: shop.hasOffSiteCopy,
    // A shop with no old site begins with products of its own.
    move_in: shop.hasMovedIn || shop.hasProductOnSale,
    product: shop.hasProductOnSale,
  };
  return GOING_LIVE_STEPS.map((step) => ({ step, done: !shop.demo && met[step] }));
}
