import { inCategory } from "../sample-product.ts";

export const RACING = inCategory("F1 Collection", [
  {
    handle: "open-wheel-racer",
    title: "Open-Wheel Racer",
    description:
      "A single-seater for the desk, with wings front and rear, a driver in the cockpit and four wheels that really roll. It is our own design, so it wears no team's livery: pick the colour you cheer for.",
    price: 289,
    stock: 14,
    starred: true,
    colors: ["Red", "Blue", "Green", "Orange", "Black"],
    features: [
      "Rolling wheels on steel axles",
      "Separate wings, suspension and cockpit hoop",
      "Arrives assembled",
    ],
    dimensions: "190 x 82 x 45 mm",
    weight: "95 g",
    materials: "Matte PLA, steel axles",
    bundles: [{ title: "Team pair", unit_count: 2, price: 519 }],
  },
  {
    handle: "circuit-sculpture",
    title: "Circuit Sculpture",
    description:
      "One flowing lap, stood upright on a chequered plinth. The circuit is imaginary, with a long main straight, two hairpins and a white start line, and it looks right on a bookshelf from either side.",
    price: 219,
    stock: 9,
    colors: ["Red", "Teal", "Gold", "White", "Blue"],
    features: [
      "Weighted plinth with a chequered band",
      "Track slots in without glue",
      "Felt feet protect the shelf",
    ],
    dimensions: "164 x 42 x 116 mm",
    weight: "120 g",
    materials: "Matte PLA, felt",
  },
  {
    handle: "tyre-stack-pen-pot",
    title: "Tyre Stack Pen Pot",
    description:
      "Three racing slicks, stacked as they are in the pits and hollowed out for pens, brushes or screwdrivers. Choose the stripe: red for softs, yellow for mediums, white for hards. Pencils are not included.",
    price: 149,
    stock: 22,
    colors: ["Red", "Yellow", "White", "Green", "Blue"],
    features: [
      "Holds about 20 pens",
      "Wide base that does not tip",
      "Stripes are printed in, so they cannot peel",
    ],
    dimensions: "86 x 86 x 87 mm",
    weight: "130 g",
    materials: "Matte PLA",
    bundles: [{ title: "Set of 3", unit_count: 3, price: 399 }],
  },
  {
    handle: "podium-trophy",
    title: "Podium Trophy",
    description:
      "A proper two-handled cup for the karting day, the fantasy league or the office sweepstake. The plate on the plinth is left blank, ready for a label or a paint pen.",
    price: 179,
    stock: 12,
    colors: ["Gold", "Silver", "Brown"],
    features: [
      "Silk filament with a metallic sheen",
      "Blank 40 x 13 mm name plate",
      "For display only, not for drinking from",
    ],
    dimensions: "116 x 59 x 135 mm",
    weight: "110 g",
    materials: "Silk PLA cup, matte PLA plinth",
    bundles: [{ title: "Full podium", unit_count: 3, price: 469 }],
  },
  {
    handle: "pit-lane-cone",
    title: "Pit Lane Cone",
    description:
      "A pocket-sized traffic cone for marking out a radio-control course, guarding a parking spot on the desk or holding a place card. They stack, so take a few.",
    price: 35,
    stock: 120,
    colors: ["Orange", "Yellow", "Blue", "Green", "Pink"],
    features: [
      "Stackable",
      "Two white bands, printed in",
      "Tough enough to be run over by a toy car",
    ],
    dimensions: "46 x 46 x 60 mm",
    weight: "14 g",
    materials: "PETG",
    bundles: [
      { title: "3-pack", unit_count: 3, price: 89 },
      { title: "Slalom set of 6", unit_count: 6, price: 159 },
    ],
  },
  {
    handle: "mini-race-helmet",
    title: "Mini Race Helmet",
    description:
      "A full-face helmet the size of an orange, with twin stripes over the crown and a dark visor. It sits flat on a shelf and is heavy enough to hold down the post.",
    price: 169,
    stock: 0,
    colors: ["Yellow", "Blue", "Red", "Green", "Black"],
    features: ["Twin stripes and chin vents", "Silver visor pivots", "Weighted, with a flat base"],
    dimensions: "78 x 90 x 67 mm",
    weight: "105 g",
    materials: "Matte PLA",
  },
]);
