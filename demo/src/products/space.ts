import { inCategory } from "../sample-product.ts";

export const SPACE = inCategory("Star Wars", [
  {
    handle: "retro-rocket",
    title: "Retro Rocket",
    description:
      "A rocket as the 1950s imagined it: four swept fins, one porthole and no room for luggage. The nose cone twists off to hide pocket money or a rolled-up note.",
    price: 189,
    stock: 25,
    starred: true,
    colors: ["Red", "Teal", "Orange", "Blue", "Purple"],
    features: [
      "Nose cone twists off",
      "Stands firmly on four fins",
      "White hull with fins and nose in your colour",
    ],
    dimensions: "74 x 74 x 170 mm",
    weight: "85 g",
    materials: "Matte PLA",
    bundles: [{ title: "Fleet of 3", unit_count: 3, price: 499 }],
  },
  {
    handle: "ringed-planet",
    title: "Ringed Planet",
    description:
      "A banded gas giant with two rings, tilted on a slim black stand. Give it a push and it turns on its pin.",
    price: 229,
    stock: 10,
    colors: ["Purple", "Orange", "Teal", "Blue", "Gold"],
    features: [
      "Spins on its stand",
      "Cloud bands are printed in, not painted",
      "Rings lift off for dusting",
    ],
    dimensions: "132 x 136 x 114 mm",
    weight: "115 g",
    materials: "Matte PLA",
  },
  {
    handle: "moon-vase",
    title: "Moon Vase",
    description:
      "A full moon for the table, covered in craters that catch the light differently through the day. A watertight liner inside takes a small bunch of fresh stems.",
    price: 239,
    stock: 13,
    starred: true,
    colors: ["White", "Gray", "Gold", "Black", "Silver"],
    features: ["Removable watertight liner", "More than 60 sculpted craters", "34 mm opening"],
    dimensions: "114 x 114 x 114 mm",
    weight: "145 g",
    materials: "Matte PLA, PETG liner",
  },
  {
    handle: "bolt-the-desk-robot",
    title: "Bolt the Desk Robot",
    description:
      "Bolt is our workshop mascot, and is always pleased to see you. The head turns, the arms swing, and the raised claw holds a charging cable where you can find it.",
    price: 159,
    stock: 18,
    colors: ["Orange", "Teal", "Yellow", "Blue", "Pink"],
    features: [
      "Poseable head and arms",
      "Claw holds a cable or a note",
      "Small parts: not for children under 3",
    ],
    dimensions: "90 x 42 x 122 mm",
    weight: "75 g",
    materials: "Matte PLA",
    bundles: [{ title: "Pair", unit_count: 2, price: 289 }],
  },
  {
    handle: "vortex-vase",
    title: "Vortex Vase",
    description:
      "Sixteen ribs wind up this vase like the arms of a galaxy. It is printed in one unbroken spiral, so there is no seam, and it suits dried grasses and proteas.",
    price: 169,
    stock: 20,
    colors: ["Teal", "Pink", "White", "Purple", "Gold"],
    features: ["Seamless spiral print", "Light, with a stable base", "For dried flowers"],
    dimensions: "94 x 94 x 180 mm",
    weight: "70 g",
    materials: "Matte PLA",
    bundles: [{ title: "Set of 3", unit_count: 3, price: 449 }],
  },
  {
    handle: "flying-saucer-keepsake-box",
    title: "Flying Saucer Keepsake Box",
    description:
      "It has landed on the bedside table and it wants your earrings. Lift the dome to find a round compartment for rings, studs or a milk tooth.",
    price: 179,
    stock: 8,
    colors: ["Silver", "Purple", "Green", "Red", "Black"],
    features: ["Lift-off dome", "45 mm compartment", "Three landing legs with wide feet"],
    dimensions: "120 x 120 x 70 mm",
    weight: "90 g",
    materials: "Silk and matte PLA",
  },
]);
