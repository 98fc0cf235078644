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
