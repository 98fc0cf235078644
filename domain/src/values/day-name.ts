const WEEKDAYS = "Sun Mon Tue Wed Thu Fri Sat".split(" ");

export const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

/** `2026-12-29` is `Tue 29 Dec`. Not by Intl, whose wording differs between server and browser. */
export function dayName(date: string): string {
  const day = new Date(date);
  return [WEEKDAYS[day.getUTCDay()], day.getUTCDate(), MONTHS[day.getUTCMonth()]].join(" ");
}
