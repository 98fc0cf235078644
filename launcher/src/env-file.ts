import { decodeText } from "../../domain/src/values/text.ts";
import { Refusal } from "../bootstrap/report.mjs";

const ASSIGNMENT = /^(?:export\s+)?([A-Za-z_]\w*)\s*=(.*)$/;

/** Straight quotes, or the curly ones that word processors and phones put in their place. */
const QUOTED = /^(?:"((?:\\.|[^"\\])*)"|'([^']*)'|[“”](.*?)[“”]|[‘’](.*?)[‘’])\s*(?:#.*)?$/;

/**
 * Reads a `.env` file as editors save it. Node's own parser would cut the password `ab#cd` short
 * and skip a mistyped line without a word, and either would quietly change a setting.
 */
export function parseEnvFile(bytes: Uint8Array): Record<string, string> {
  const settings: Record<string, string> = {};
  const lines = decodeText(bytes).split(/\r\n|\r|\n/);
  for (const [index, line] of lines.map((text) => text.trim()).entries()) {
    if (line === "" || line.startsWith("#")) continue;
    const [, name, rest = ""] = ASSIGNMENT.exec(line) ?? [];
    if (!name) throw new Refusal(`Line ${index + 1} of .env is not of the form NAME=value.`);
    const value = readValue(rest);
    if (value === null) {
      throw new Refusal(`${name} on line ${index + 1} of .env has quotes that do not pair up.`);
    }
    settings[name] = value;
  }
  return settings;
}

function readValue(text: string): string | null {
  if (!/^\s*["'“”‘’]/.test(text)) return text.replace(/\s#.*$/, "").trim();
  const match = QUOTED.exec(text.trim());
  if (!match) return null;
  const [, double, ...literal] = match;
  return double?.replace(/\\(["\\])/g, "$1") ?? literal.join("");
}
