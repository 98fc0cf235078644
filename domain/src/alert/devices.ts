export const MOST_DEVICES = 10;

/** Chrome's, Firefox's, Safari's and Edge's. Other browsers use one of these. */
const PUSH_HOSTS = [
  /^(?:fcm|android)\.googleapis\.com$/,
  /^jmt17\.google\.com$/,
  /^updates\.push\.services\.mozilla\.com$/,
  /\.push\.apple\.com$/,
  /\.notify\.windows\.com$/,
];

/** A browser names the address that the shop is to post to, so it must be one of these. */
export function isPushService(endpoint: string, standIns: string[]): boolean {
  const url = URL.parse(endpoint);
  if (!url || url.username || url.password) return false;
  if (standIns.includes(url.origin)) return true;
  const isKnown = PUSH_HOSTS.some((host) => host.test(url.hostname));
  return isKnown && url.protocol === "https:" && url.port === "";
}

// Most browsers claim to be those that follow them too.
const BROWSERS = {
  Edge: /Edg/,
  "Samsung Internet": /SamsungBrowser/,
  Opera: /OPR/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /AppleWebKit/,
};

const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Chromebook: /CrOS/,
  Linux: /Linux/,
};

/** Such as "Chrome on Android": enough to tell one's own few devices apart. */
export function deviceName(userAgent = ""): string {
  const [browser = "A browser", system] = [BROWSERS, SYSTEMS].map(
    (names) => Object.entries(names).find(([, sign]) => sign.test(userAgent))?.[0],
  );
  return system ? `${browser} on ${system}` : browser;
}
