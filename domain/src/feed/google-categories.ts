/** The entries of Google's product taxonomy (2021-09-21) that printed goods fall under, by id. */
export const GOOGLE_CATEGORIES = {
  "3328": "Cable Management",
  "2363": "Coasters",
  "3850": "Cookie Cutters",
  "696": "Decor",
  "939": "Desk Organizers",
  "3074": "Executive Toys",
  "5609": "Figurines",
  "3144": "Holiday Ornaments",
  "175": "Keychains",
  "5566": "Mobile Phone Stands",
  "505826": "Night Lights & Ambient Lighting",
  "721": "Pots & Planters",
  "5876": "Refrigerator Magnets",
  "37": "Scale Models",
  "11": "Sculptures & Statues",
  "6058": "Action & Toy Figures",
  "1253": "Toys",
  "602": "Vases",
} as const;

export type GoogleCategory = keyof typeof GOOGLE_CATEGORIES;

export function isGoogleCategory(id: unknown): id is GoogleCategory {
  return typeof id === "string" && Object.hasOwn(GOOGLE_CATEGORIES, id);
}
