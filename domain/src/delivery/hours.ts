export interface OpeningTime {
  day: string;
  open_time: string;
  close_time: string;
}

const DAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const ALL_DAY = "24 hours";

/** The courier's list has dashes and `00:00` to `00:00` too, which say nothing that can be relied on. */
function span({ open_time, close_time }: OpeningTime): string | null {
  const [from, to] = [open_time, close_time].map((time) => /^\d\d:\d\d/.exec(time.trim())?.[0]);
  if (!from || !to || from === to) return null;
  return from === "00:00" && to === "23:59" ? ALL_DAY : `${from}-${to}`;
}

/** `Mon-Fri 08:00-17:00, Sat 08:00-13:00`. Days that are not known are left out. */
export function describeHours(times: OpeningTime[]): string | null {
  const runs: { first: string; last: string; hours: string | null }[] = [];
  for (const day of DAYS) {
    const time = times.find((given) => given.day.trim().startsWith(day));
    const hours = time ? span(time) : null;
    const run = runs.at(-1);
    if (run?.hours === hours) run.last = day;
    else runs.push({ first: day, last: day, hours });
  }
  if (runs.length === 1 && runs[0]?.hours === ALL_DAY) return `Open ${ALL_DAY}`;
  const known = runs
    .filter(({ hours }) => hours)
    .map(({ first, last, hours }) => `${first === last ? first : `${first}-${last}`} ${hours}`);
  return known.length > 0 ? known.join(", ") : null;
}
