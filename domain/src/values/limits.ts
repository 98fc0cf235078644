/** The most that one request, line or field may hold. */
export const LIMITS = {
  basketLines: 50,
  lineQuantity: 999,
  /** For a made-to-order single or bundle, in all its colours together: no stock limits it. */
  madeToOrderQuantity: 10,
  /** Each is measured, which takes a moment. */
  partLines: 20,
  bundleUnits: 100,
  bundles: 20,
  sizes: 30,
  questions: 5,
  /** In characters as people count them. */
  answer: 500,
  colors: 100,
  colorName: 50,
  pictures: 15,
  features: 20,
  stock: 1_000_000,
  name: 100,
  title: 150,
  addressLine: 200,
  companyAddress: 300,
  orderNumber: 50,
  notes: 1000,
  privateNotes: 50,
  description: 5000,
  review: 2000,
  search: 100,
  pageSize: 100,
  /** That one browser keeps the keys of. */
  rememberedOrders: 20,
} as const;
