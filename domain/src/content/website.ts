/** The site's own words, as they stand until the owner changes them. Pages load this, so it uses no zod. */
export const STANDARD_TEXTS = {
  announcement: "",

  hero_eyebrow: "A 3D printing workshop in Bloemfontein",
  hero_title: "Your ideas, made",
  hero_accent: "layer by layer.",
  hero_text:
    "Professional 3D printing for prototypes, custom parts and small-batch production. Free consultation and quote.",

  reason_1_title: "Quality Prints",
  reason_1_text: "Every piece is cleaned up and checked by hand before it leaves the workshop.",
  reason_2_title: "Fast Turnaround",
  reason_2_text: "Products in stock are prepared within 1-2 business days of payment.",
  reason_3_title: "Material Selection",
  reason_3_text: "We help you choose the material and colour that suit the job.",
  reason_4_title: "Expert Support",
  reason_4_text: "You talk to the person who prints your part, from first sketch to delivery.",

  about_opening:
    "A small 3D printing workshop in Bloemfontein, where the person who answers your message is the one who prints your order.",
  about_mission:
    "To put 3D printing within reach of anyone with an idea, whether or not they have ever opened a 3D file.",
  about_story: [
    "A printer builds a thing one thin layer at a time. That makes it as easy to make one as to make fifty, and no harder to make yours different from everyone else’s.",
    "We print a range of our own for the shop, and take on custom parts, prototypes and small batches. Orders go out by locker courier across South Africa, or you can collect yours.",
  ].join("\n\n"),
  value_1_title: "Quality",
  value_1_text:
    "A print that we would not keep ourselves is printed again. We would rather be good than quick.",
  value_2_title: "Innovation",
  value_2_text:
    "Odd requests are welcome. Trying a new shape, material or method is how the work gets better.",
  value_3_title: "Reliability",
  value_3_text:
    "You know the price before we start, and you can follow your order from the printer to your hands.",

  "custom-printing_summary": "Your model or idea, printed in the colour and size that you want.",
  "custom-printing_text":
    "Send a model that you made or found, or just describe the thing that you need. We check that it will print well before you pay for it.",
  "custom-printing_points": [
    "Gifts, decor, figurines and replacement parts",
    "Printed from your own 3D file",
    "Your choice of colour and size",
    "One piece is enough: there is no minimum quantity",
  ].join("\n"),
  prototyping_summary: "Hold your design, test the fit and try the next version.",
  prototyping_text:
    "A part in your hand shows what a screen cannot. Print it, try it, change it and print it again, long before you commit to tooling.",
  prototyping_points: [
    "Models to check form and fit",
    "Working parts to test",
    "Advice on wall thickness, tolerances and strength",
    "One version after another, until it is right",
  ].join("\n"),
  production_summary: "A run of matching parts, with no moulds to pay for.",
  production_text:
    "When you need more than a few but fewer than a factory wants to make, printing fills the gap. Order what you need now, and more when you run out.",
  production_points: [
    "No moulds or tooling costs",
    "The same settings for every part in the run",
    "Brackets, enclosures, jigs and branded gifts",
    "Easy to repeat or adjust for the next batch",
  ].join("\n"),
  design_summary: "No file? We turn a sketch, a photo or measurements into one.",
  design_text:
    "You do not need to know any 3D software. Show us a drawing, a photo or the broken original, and we model something that can be printed.",
  design_points: [
    "Modelling from sketches, photos or measurements",
    "Copies of parts that are no longer sold",
    "Repairs and changes to an existing model",
    "Names and logos added to a design",
  ].join("\n"),
};

export type TextName = keyof typeof STANDARD_TEXTS;

export const linesOf = (text: string): string[] =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
