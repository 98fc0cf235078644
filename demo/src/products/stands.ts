import { inCategory } from "../sample-product.ts";

export const STANDS = inCategory("Phone Stand", [
  {
    handle: "everyday-phone-stand",
    title: "Everyday Phone Stand",
    description:
      "The stand we use ourselves. It holds a phone upright or on its side, at a good angle for calls and recipes, and it has no hinge to wear out. Take a 3-pack in mixed colours for the desk, the kitchen and the bedside. The phone is not included.",
    price: 89,
    shelf: { Blue: 30, Red: 2, Yellow: 14, Black: 22, White: 12 },
    print_more: true,
    lead_days: 3,
    print_minutes: 110,
    shows_colors: true,
    starred: true,
    colors: ["Blue", "Red", "Yellow", "Black", "White"],
    features: ["Fits phones up to 10 mm thick", "Upright or sideways", "Printed in one piece"],
    dimensions: "74 x 84 x 90 mm",
    weight: "60 g",
    materials: "Matte PLA",
    bundles: [
      { title: "3-pack", unit_count: 3, price: 229 },
      { title: "5-pack", unit_count: 5, price: 349 },
    ],
  },
  {
    handle: "wave-phone-stand",
    title: "Wave Phone Stand",
    description:
      "One ribbed ribbon that rises, curls over and tucks under itself. It is handsome enough to leave out when the phone is in your pocket. The phone is not included.",
    price: 119,
    stock: 26,
    colors: ["Orange", "Teal", "White", "Purple", "Black"],
    features: [
      "Takes a phone or a small tablet",
      "Ribbed face keeps a case from sliding",
      "Non-slip feet",
    ],
    dimensions: "73 x 89 x 91 mm",
    weight: "85 g",
    print_minutes: 145,
    materials: "Matte PLA, silicone feet",
    bundles: [{ title: "Pair", unit_count: 2, price: 209 }],
  },
  {
    handle: "cat-phone-stand",
    title: "Cat Phone Stand",
    description:
      "A cat that holds your phone between its paws and, unlike the real thing, will not push it off the table. Lay the phone on its side and the cat peeps over the top.",
    price: 129,
    stock: 17,
    colors: ["Yellow", "Gray", "Pink", "Orange", "Cyan"],
    features: [
      "Gap between the paws for a charging cable",
      "Tail holds hair bands or rings",
      "Face is printed in, not painted",
    ],
    dimensions: "92 x 85 x 127 mm",
    weight: "80 g",
    print_minutes: 135,
    materials: "Matte PLA",
  },
]);
