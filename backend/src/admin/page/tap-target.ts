/** The dashboard's controls are 28 to 32 px high. Below its desktop width, ours fit a thumb. */
export const TAP_TARGET = "max-lg:min-h-11 max-lg:min-w-11";

/** The same for a field. Phones zoom in on one whose text is under 16 px. */
export const TAP_FIELD = "max-lg:min-h-11 max-lg:text-base";
