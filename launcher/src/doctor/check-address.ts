import { z } from "zod";
import { messageOf } from "../../bootstrap/report.mjs";
import type { Settings } from "../settings.ts";
import { fine, PATIENCE_MS, problem, warning, type Finding } from "./finding.ts";

const shopInfo = z.object({ publishable_key: z.string() });

async function visit(url: string, ownKeys: string[]): Promise<Finding> {
  const get = (path: string): Promise<Response> =>
    fetch(url + path, { redirect: "manual", signal: AbortSignal.timeout(PATIENCE_MS) });
  try {
    const health = await get("/health");
    const location = health.headers.get("location");
    if (location)
      return problem(`${url} redirects to ${location}. Set PUBLIC_URL to the final address.`);
    if (!health.ok) {
      return problem(`${url}/health gives ${health.status}. Start the shop, and see its log.`);
    }
    const info = shopInfo.safeParse(await (await get("/shop.json")).json().catch(() => null));
    return info.success && ownKeys.includes(info.data.publishable_key)
      ? fine(`${url} leads to this shop.`)
      : problem(`${url} leads to something other than this shop. Check its DNS and the proxy.`);
  } catch (error) {
    const reason = messageOf(error instanceof Error ? (error.cause ?? error) : error);
    return problem(
      `${url} cannot be reached (${reason}). Start the shop, then check the name's DNS, the proxy and the firewall.`,
    );
  }
}

export async function checkAddress(settings: Settings, ownKeys: string[] = []): Promise<Finding[]> {
  const { PUBLIC_URL, SHOP_MODE, TRUSTED_PROXIES } = settings;
  const findings = [await visit(PUBLIC_URL, ownKeys)];
  const isSecure = PUBLIC_URL.startsWith("https:");
  if (!isSecure && SHOP_MODE === "live") {
    findings.push(
      problem("Put the shop behind an HTTPS proxy, and set PUBLIC_URL to its https:// address."),
    );
  }
  if (isSecure && TRUSTED_PROXIES.length === 0) {
    findings.push(
      warning(
        "Set TRUSTED_PROXIES to the proxy's address (loopback, if it is on this machine). Until then all shoppers share one rate limit, and PayFast's payments wait on Today for you to accept them.",
      ),
    );
  }
  return findings;
}
