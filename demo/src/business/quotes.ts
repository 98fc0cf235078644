import { BUYERS } from "./buyers.ts";
import type { SampleQuote } from "./sample-order.ts";

export const KNOBS: SampleQuote = {
  ...{ buyer: BUYERS.pieter, day: 37, service: "production" },
  message: "We need a batch of these knobs for our workshop's clamps.",
  model: { name: "clamp-knob.stl", radius: 20, hole: 4, height: 14, lobes: 6, depth: 3 },
  part: { material: "PETG", color: "Black", quantity: 40 },
  offer: { unit_price: 32, deposit_percent: 50, lead_days: 5, company: "Example Joinery" },
};

export const SPACERS: SampleQuote = {
  ...{ buyer: BUYERS.pieter, day: 2, service: "production" },
  message: "The knobs work well. Could you make spacers to go with them?",
  model: { name: "clamp-spacer.stl", radius: 14, hole: 4, height: 8, lobes: 0, depth: 0 },
  part: { material: "PETG", color: "Black", quantity: 16 },
  offer: { unit_price: 18, deposit_percent: 50, lead_days: 5, company: "Example Joinery" },
};

/** Two become orders, one waits for its customer, and one for the owner. */
export const SAMPLE_QUOTES: SampleQuote[] = [
  KNOBS,
  SPACERS,
  {
    ...{ buyer: BUYERS.elna, day: 1, service: "custom-printing" },
    message: "Serviette rings for a wedding, in white.",
    model: { name: "serviette-ring.stl", radius: 24, hole: 20, height: 25, lobes: 12, depth: 1 },
    part: { material: "PLA", color: "White", quantity: 30 },
    offer: { unit_price: 25, deposit_percent: 50, lead_days: 7 },
  },
  {
    ...{ buyer: BUYERS.yusuf, day: 0, service: "prototyping" },
    message: "A gear in my gate motor has stripped. Can you print two from this model?",
    model: { name: "gate-gear.stl", radius: 32, hole: 6, height: 12, lobes: 18, depth: 2.5 },
    part: { material: "PETG", color: "Black", quantity: 2 },
  },
];
