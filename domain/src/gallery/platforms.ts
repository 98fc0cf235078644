export const PLATFORMS = ["thingiverse", "printables"] as const;

export type Platform = (typeof PLATFORMS)[number];

export const PLATFORM_NAMES: Record<Platform, string> = {
  thingiverse: "Thingiverse",
  printables: "Printables",
};

/** A model on a platform. The number is all that is ever taken from a typed link. */
export interface ModelSource {
  platform: Platform;
  number: string;
}

/** The model's page, after an optional language and before any slug or tab. */
const PAGE_PATHS: Record<Platform, RegExp> = {
  thingiverse: /^\/thing(?::|%3a)0*([1-9]\d{0,11})(?:\/|$)/i,
  printables: /^(?:\/[a-z]{2})?\/model\/0*([1-9]\d{0,11})(?:[-/]|$)/i,
};

/** Reads a link as it is pasted: with or without `https://`, alone or in a shared sentence. */
export function parseModelLink(text: string): ModelSource | null {
  for (const word of text.split(/[\s\p{Cf}<>"()]+/u)) {
    const link = word.replace(/[.,!]+$/, "");
    const address = /^https?:\/\//i.test(link) ? link : `https://${link}`;
    if (!URL.canParse(address)) continue;
    const { hostname, pathname } = new URL(address);
    const platform = PLATFORMS.find((name) => hostname.replace(/^www\./, "") === `${name}.com`);
    const number = platform && PAGE_PATHS[platform].exec(pathname)?.[1];
    if (platform && number) return { platform, number };
  }
  return null;
}

export function modelPage({ platform, number }: ModelSource): string {
  return platform === "thingiverse"
    ? `https://www.thingiverse.com/thing:${number}`
    : `https://www.printables.com/model/${number}`;
}

/** The same text for every form of a link to one model. */
export function modelKey(link: string): string {
  const source = parseModelLink(link);
  return source ? modelPage(source) : link;
}
