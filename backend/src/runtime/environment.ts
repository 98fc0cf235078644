import { type Environment, parseEnvironment } from "@lbl/domain/platform/environment";

let parsed: Environment | undefined;

export function environment(): Environment {
  return (parsed ??= parseEnvironment(process.env));
}

export function isDemo(): boolean {
  return environment().SHOP_MODE === "demo";
}

/** Where this process listens, behind the front door. */
export function innerPort(): number {
  return Number(process.env.BACKEND_PORT);
}

/** Paths are stored without an origin, so that the shop can move to another address. */
export function publicUrl(pathOrUrl: string): string {
  return pathOrUrl.startsWith("/") ? environment().PUBLIC_URL + pathOrUrl : pathOrUrl;
}

export function storedUrl(url: string): string {
  const origin = environment().PUBLIC_URL;
  return url.startsWith(`${origin}/`) ? url.slice(origin.length) : url;
}
