import { modelCount } from "@lbl/domain/gallery/owner-schemas";
import { type Platform, PLATFORM_NAMES } from "@lbl/domain/gallery/platforms";
import { line } from "@lbl/domain/values/fields";
import { ShopError } from "@lbl/domain/values/shop-error";
import { z } from "@medusajs/framework/zod";
import { isDemo } from "../../runtime/environment";
import { readUpTo } from "../read-up-to";

const TIMEOUT_SECONDS = 10;
const MOST_BYTES = 2 * 1024 * 1024;

/** What a platform says of a model. What it leaves out is empty or null. */
export interface PlatformModel {
  title: string;
  designer: string;
  picture: string | null;
  likes: number | null;
  downloads: number | null;
  licence: string | null;
}

export interface ModelPlatform {
  /** The base of its API. Throws when the shop is not set up to ask it. */
  address: () => string;
  fetchModel: (number: string) => Promise<PlatformModel>;
}

export const platformText = line(2000).catch("");
export const platformCount = modelCount.nullable().catch(null);

/** A demo shop contacts no platform by default. */
export function platformAddress(platform: Platform, set: string | undefined, real: string): string {
  if (set) return set;
  if (!isDemo()) return real;
  const setting = `${platform.toUpperCase()}_URL`;
  throw new ShopError(
    "not_allowed",
    `A demo shop does not contact ${PLATFORM_NAMES[platform]} unless ${setting} is set.`,
  );
}

export function noSuchModel(platform: Platform): ShopError {
  return new ShopError(
    "not_found",
    `${PLATFORM_NAMES[platform]} has no public model with this number. It may be private or removed.`,
  );
}

export function platformFailed(platform: Platform, fault: string, cause?: unknown): ShopError {
  return new ShopError("service_failed", `${PLATFORM_NAMES[platform]} ${fault}`, { cause });
}

function refusal(platform: Platform, { status, headers }: Response): ShopError | null {
  const failed = (fault: string): ShopError => platformFailed(platform, fault);
  if (status === 404) return noSuchModel(platform);
  if (status === 429) return failed("has had too many requests. Try again in a few minutes.");
  if (status === 401) return failed("did not accept the shop's token.");
  if (status < 500 && headers.get("content-type")?.includes("html")) {
    return failed("answered with a check for robots, which the shop cannot pass.");
  }
  return status === 200 ? null : failed(`answered with error ${status}.`);
}

/** Every failure is a `ShopError` that the owner can read. */
export async function askPlatform<Schema extends z.ZodType>(
  platform: Platform,
  schema: Schema,
  url: string,
  request: { method?: string; headers: Record<string, string>; body?: string },
): Promise<z.output<Schema>> {
  const signal = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
  const unanswered = (cause: unknown): never => {
    const fault = signal.aborted
      ? `took over ${TIMEOUT_SECONDS} seconds.`
      : "could not be reached.";
    throw platformFailed(platform, fault, cause);
  };
  const headers = { accept: "application/json", "user-agent": "lbl-shop", ...request.headers };
  const answer = await fetch(url, { ...request, headers, signal, redirect: "manual" }).catch(
    unanswered,
  );
  const body = answer.body && (await readUpTo(answer.body, MOST_BYTES).catch(unanswered));
  const refused = refusal(platform, answer);
  if (refused) throw refused;
  try {
    return schema.parse(JSON.parse(String(body)));
  } catch (cause) {
    throw platformFailed(platform, "gave an answer that the shop cannot read.", cause);
  }
}
