import type { Color } from "../values/palette.ts";

/** A larger file is drawn only when asked for: it can take a phone a while. */
export const DRAWN_UNASKED_BYTES = 15 * 1024 * 1024;

/** For a file whose colour has not been chosen. */
export const UNCHOSEN_COLOR: Color = "Silver";
