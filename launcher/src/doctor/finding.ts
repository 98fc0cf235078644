export interface Finding {
  /** A `problem` stops the shop or loses something; a `warning` is a risk that may be meant. */
  level: "ok" | "warning" | "problem";
  text: string;
}

export const fine = (text: string): Finding => ({ level: "ok", text });
export const warning = (text: string): Finding => ({ level: "warning", text });
export const problem = (text: string): Finding => ({ level: "problem", text });

/** How long an outside service has to answer. */
export const PATIENCE_MS = 10_000;
