export const STEPS = ["customer", "shipping", "review"] as const;

export type Step = (typeof STEPS)[number];

/** The id of the current step's form, which the side summary's button submits too. */
export const STEP_FORM = "checkout-step";
