import {
  Cash,
  DocumentText,
  EllipsisHorizontal,
  QueueList,
  ShoppingCart,
  Sun,
  Tag,
} from "@medusajs/icons";

export interface PageLink {
  to: string;
  label: string;
}

export interface Place {
  label: string;
  icon: typeof Sun;
  /** The place opens on the first. */
  pages: [PageLink, ...PageLink[]];
}

export const NEW_ORDER = { to: "/shop-orders/new", label: "New order" };

/** What the More page lists, under its headings. Those under `/settings` are Medusa's own. */
export const MORE: Record<string, (PageLink & { hint: string })[]> = {
  "Your website": [
    { to: "/website", label: "Website", hint: "Words, pictures and the logo" },
    { to: "/reviews", label: "Reviews", hint: "Reply to one, or hide it" },
    { to: "/featured-models", label: "Featured models", hint: "Designs that you can print" },
    { to: "/merchant-feed", label: "Merchant feed", hint: "Your products on Google" },
  ],
  Settings: [
    { to: "/shop-settings", label: "Shop settings", hint: "Shipping, bank details, VAT, pausing" },
    { to: "/alerts", label: "Alerts", hint: "Install the app, and hear of new orders" },
    { to: "/settings/profile", label: "Your login", hint: "Your name, and a second step" },
  ],
  "Now and then": [
    { to: "/move-in", label: "Move in", hint: "The old site's data, and spreadsheets" },
    { to: "/erase-customer", label: "Erase a customer", hint: "When they ask you to" },
  ],
  "For other programs": [
    { to: "/webhooks", label: "Webhooks", hint: "Tell them when an order changes" },
    { to: "/settings/publishable-api-keys", label: "Store keys", hint: "For the store API" },
    { to: "/settings/secret-api-keys", label: "Secret keys", hint: "For the admin API" },
  ],
};

const MORE_PLACE: Place = {
  label: "More",
  icon: EllipsisHorizontal,
  pages: [{ to: "/more", label: "More" }],
};

/** The menu. A place's pages are its tabs. */
export const PLACES: Place[] = [
  { label: "Today", icon: Sun, pages: [{ to: "/today", label: "Today" }] },
  {
    label: "Orders",
    icon: ShoppingCart,
    pages: [
      { to: "/shop-orders", label: "Orders" },
      { to: "/whatsapp", label: "WhatsApp" },
      { to: "/replies", label: "Replies" },
      { to: "/messages", label: "Messages" },
    ],
  },
  {
    label: "Workshop",
    icon: QueueList,
    pages: [
      { to: "/print-queue", label: "Print queue" },
      { to: "/filament", label: "Filament" },
    ],
  },
  {
    label: "Quotes",
    icon: DocumentText,
    pages: [
      { to: "/quotes", label: "Quotes" },
      { to: "/custom-prints", label: "Custom prints" },
      { to: "/quotes/estimator", label: "Estimate settings" },
    ],
  },
  {
    label: "Products",
    icon: Tag,
    pages: [
      { to: "/shop-products", label: "Products" },
      { to: "/prices", label: "Sales" },
      { to: "/product-variants", label: "Variants" },
      { to: "/shop-categories", label: "Categories" },
      { to: "/product-categories", label: "Matrix" },
    ],
  },
  {
    label: "Money",
    icon: Cash,
    pages: [
      { to: "/reports", label: "Reports" },
      { to: "/books", label: "Books" },
      { to: "/statements", label: "Bank statements" },
    ],
  },
  MORE_PLACE,
];

const LISTED = [...PLACES.flatMap(({ pages }) => pages), ...Object.values(MORE).flat(), NEW_ORDER];

/** The listed page that an address is, or lies under, and the place that it belongs to. */
export function whereIs(path: string): { page?: PageLink; place: Place } {
  const isUnder = ({ to }: PageLink): boolean => `${path}/`.startsWith(`${to}/`);
  const [page] = LISTED.filter(isUnder).sort((a, b) => b.to.length - a.to.length);
  return { page, place: PLACES.find(({ pages }) => pages.some(isUnder)) ?? MORE_PLACE };
}
