import { statSync } from "node:fs";
import { SETTING_NAMES } from "../../../domain/src/platform/environment.ts";
import { dataFolder } from "../data-folder.ts";
import { readEnvFile, type Settings } from "../settings.ts";
import { fine, warning, type Finding } from "./finding.ts";

/** Read by Docker Compose, Node or Medusa, and not by the shop's own code. */
const FOR_OTHERS = /^(POSTGRES_PASSWORD|LOG_LEVEL|TZ)$|^(COMPOSE|NODE)_/;

function envFileFindings(): Finding[] {
  const names = Object.keys(readEnvFile());
  const findings = names
    .filter((name) => !SETTING_NAMES.includes(name) && !FOR_OTHERS.test(name))
    .map((name) => warning(`${name} in .env is not a setting. Compare it with .env.example.`));
  if (names.length > 0 && (statSync(".env").mode & 0o044) !== 0) {
    findings.push(warning("Other users of this machine can read .env. Run chmod 600 .env."));
  }
  return findings;
}

function liveFindings(settings: Settings): Finding[] {
  const { PAYFAST_MERCHANT_ID, PAYFAST_URL, OWNER_EMAIL, DATA_DIR } = settings;
  const { firstLogin } = dataFolder(DATA_DIR);
  const login = firstLogin.read();
  return [
    !PAYFAST_MERCHANT_ID && "Cards are not offered. Set the three PAYFAST_ settings to take them.",
    PAYFAST_URL &&
      new URL(PAYFAST_URL).hostname !== "www.payfast.co.za" &&
      "PAYFAST_URL is not PayFast's own, so no real money moves. Remove it before you open.",
    !login &&
      !OWNER_EMAIL &&
      !dataFolder(DATA_DIR).origin.read() &&
      "Set OWNER_EMAIL before the first start: password resets and alerts go there.",
    login?.password && `Keep the first password somewhere safe, then delete ${firstLogin.path}.`,
  ].flatMap((text) => (text ? warning(text) : []));
}

export function checkSettings(settings: Settings): Finding[] {
  const mode =
    settings.SHOP_MODE === "live"
      ? [fine("They are well-formed, for a live shop."), ...liveFindings(settings)]
      : [warning("This is a demo, which takes no real money. A real shop has SHOP_MODE=live.")];
  return [...mode, ...envFileFindings()];
}
