import { inCategory } from "../sample-product.ts";

export const CARS = inCategory("Car Sculptures", [
  {
    handle: "wedge-supercar",
    title: "Wedge Supercar",
    description:
      "The poster on every eighties bedroom wall, boiled down to a handful of sharp planes. Low nose, dark glass and a big rear wing, in a design of our own.",
    price: 259,
    stock: 11,
    starred: true,
    colors: ["Yellow", "Red", "Purple", "Green", "White"],
    features: ["Crisp faceted bodywork", "Rolling five-spoke wheels", "Arrives assembled"],
    dimensions: "172 x 73 x 48 mm",
    weight: "125 g",
    print_minutes: 210,
    materials: "Matte PLA, steel axles",
  },
  {
    handle: "karoo-bakkie",
    title: "Karoo Bakkie",
    description:
      "A square-jawed farm bakkie with a roll bar, running boards and chunky tyres. The load bed is open, and just the size for paper clips, keys or a few sweets.",
    price: 249,
    stock: 16,
    starred: true,
    colors: ["Teal", "Orange", "White", "Red", "Gray"],
    features: [
      "Open load bed",
      "Rolling wheels",
      "Roll bar, mirrors and grille in contrasting colours",
    ],
    dimensions: "159 x 73 x 70 mm",
    weight: "150 g",
    print_minutes: 255,
    materials: "Matte PLA, steel axles",
  },
  {
    handle: "coast-road-camper",
    title: "Coast Road Camper",
    description:
      "A two-tone camper with the boards already on the roof. A small reminder, for those of us who live a day's drive from the sea, that December is coming.",
    price: 269,
    stock: 7,
    colors: ["Cyan", "Orange", "Green", "Pink", "Red"],
    features: ["Two-tone body with a white roof", "Two surfboards that clip off", "Rolling wheels"],
    dimensions: "136 x 61 x 80 mm",
    weight: "165 g",
    print_minutes: 280,
    materials: "Matte PLA, steel axles",
  },
  {
    handle: "heritage-roadster",
    title: "Heritage Roadster",
    description:
      "A cigar-bodied racer in the style of the 1930s, with side exhausts, a bonnet strap and an aero screen, mounted on a wood-filled plinth. Each one is printed in fine layers and finished to order.",
    price: 649,
    stock: null,
    lead_days: 7,
    colors: ["Green", "Silver", "Red", "Blue", "Black"],
    features: [
      "Made to order in 7 business days",
      "Fine 0.12 mm layers, sanded smooth",
      "Display plinth included",
    ],
    dimensions: "196 x 84 x 62 mm",
    weight: "210 g",
    print_minutes: 355,
    materials: "Silk and matte PLA, wood-filled PLA plinth",
  },
  {
    handle: "desk-gearbox",
    title: "Desk Gearbox",
    description:
      "Turn the handle and three gears spin at three speeds. It is a fidget toy for long calls, and the easiest way we know to show a child what a gear ratio is.",
    price: 199,
    stock: 3,
    colors: ["Blue", "Red", "Orange", "Teal", "Purple"],
    features: [
      "Working gears of 20, 12 and 9 teeth",
      "Runs quietly, with no oil",
      "Comes apart without tools",
    ],
    dimensions: "136 x 55 x 127 mm",
    weight: "140 g",
    print_minutes: 240,
    materials: "Matte PLA",
  },
]);
