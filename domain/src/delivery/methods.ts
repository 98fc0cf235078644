export const DELIVERY_METHODS = ["locker-to-locker", "locker-to-door", "free-collection"] as const;

export type DeliveryMethod = (typeof DELIVERY_METHODS)[number];

export const DELIVERY_WORDING: Record<DeliveryMethod, { title: string; description: string }> = {
  "locker-to-locker": {
    title: "Pudo Locker to Locker",
    description: "To a Pudo locker of your choice, 3-5 business days from dispatch.",
  },
  "locker-to-door": {
    title: "Locker to Door",
    description: "To your street address, 3-5 business days from dispatch.",
  },
  "free-collection": {
    title: "Free Collection (Bloemfontein)",
    description: "Fetch it from the workshop when we tell you that it is ready.",
  },
};

export const PROVINCES = [
  "Eastern Cape",
  "Free State",
  "Gauteng",
  "KwaZulu-Natal",
  "Limpopo",
  "Mpumalanga",
  "Northern Cape",
  "North West",
  "Western Cape",
] as const;

export type Province = (typeof PROVINCES)[number];

/** ISO 3166-2, which Medusa's addresses use and couriers ask for. */
export const PROVINCE_CODES: Record<Province, string> = {
  "Eastern Cape": "EC",
  "Free State": "FS",
  Gauteng: "GP",
  "KwaZulu-Natal": "KZN",
  Limpopo: "LP",
  Mpumalanga: "MP",
  "Northern Cape": "NC",
  "North West": "NW",
  "Western Cape": "WC",
};

const letters = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, "");

/** Takes a name or a code, however it is spaced: `kwazulu natal`, `KZN`, `za-fs`. */
export function findProvince(typed: string): Province | undefined {
  const wanted = letters(typed).replace(/^za/, "");
  return PROVINCES.find((name) => [letters(name), letters(PROVINCE_CODES[name])].includes(wanted));
}
