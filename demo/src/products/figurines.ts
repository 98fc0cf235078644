import { inCategory } from "../sample-product.ts";

export const FIGURINES = inCategory("Figurine Collection", [
  {
    handle: "faceted-fox",
    title: "Faceted Fox",
    description:
      "A fox sitting to attention, cut into flat planes like folded paper. The white bib and tail tip and the black socks are printed in, so there is no paint to chip.",
    price: 139,
    stock: 24,
    starred: true,
    colors: ["Orange", "Gray", "Red", "Brown", "Teal"],
    features: ["Three colours in one print", "Flat base", "Wipes clean"],
    dimensions: "88 x 90 x 119 mm",
    weight: "65 g",
    materials: "Matte PLA",
    bundles: [{ title: "Pair", unit_count: 2, price: 249 }],
  },
  {
    handle: "faceted-elephant",
    title: "Faceted Elephant",
    description:
      "An African elephant with ears spread and trunk raised for luck. The trunk doubles as a ring holder beside the basin.",
    price: 179,
    stock: 15,
    colors: ["Blue", "Gray", "Pink", "Teal", "Gold"],
    features: ["Trunk holds rings", "White tusks", "Stands squarely on four feet"],
    dimensions: "96 x 149 x 86 mm",
    weight: "110 g",
    materials: "Matte PLA",
    bundles: [{ title: "Herd of 3", unit_count: 3, price: 479 }],
  },
  {
    handle: "faceted-penguin",
    title: "Faceted Penguin",
    description:
      "A round little penguin with flippers out, caught in mid-waddle. One is good company beside a monitor; three make a colony.",
    price: 99,
    stock: 30,
    colors: ["Black", "Blue", "Purple", "Teal", "Pink"],
    features: ["White front with an orange beak and feet", "Low centre of gravity", "Wipes clean"],
    dimensions: "84 x 70 x 91 mm",
    weight: "55 g",
    materials: "Matte PLA",
    bundles: [{ title: "Colony of 3", unit_count: 3, price: 259 }],
  },
  {
    handle: "faceted-rabbit",
    title: "Faceted Rabbit",
    description:
      "A rabbit with its ears up and a pom-pom tail. It is at home on a nursery shelf, or in the middle of the Easter table.",
    price: 109,
    stock: 19,
    colors: ["White", "Pink", "Brown", "Gray", "Yellow"],
    features: ["Pink ears and nose", "Flat base", "A decoration, not a teething toy"],
    dimensions: "56 x 85 x 113 mm",
    weight: "45 g",
    materials: "Matte PLA",
  },
  {
    handle: "faceted-planter",
    title: "Faceted Planter",
    description:
      "Flat faces that catch the light like the animals in this collection. Small takes one succulent for a desk, and Large takes a nursery pot as it comes. The plants are not included.",
    colors: ["Teal", "White", "Orange", "Gray"],
    sizes: [
      {
        title: "Small",
        price: 79,
        stock: 18,
        dimensions: "80 x 80 x 65 mm",
        weight: "55 g",
        print_minutes: 120,
        bundles: [{ title: "3-pack", unit_count: 3, price: 199 }],
      },
      {
        title: "Large",
        price: 169,
        stock: 8,
        dimensions: "130 x 130 x 105 mm",
        weight: "170 g",
        print_minutes: 330,
      },
    ],
    features: ["Drainage hole with a plug", "Watertight walls", "For indoors or a shaded stoep"],
    materials: "Matte PLA",
  },
]);
