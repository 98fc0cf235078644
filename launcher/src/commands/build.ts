import { Refusal } from "../../bootstrap/report.mjs";
import { build, PART_NAMES } from "../build/parts.ts";

export async function buildParts(names: string[]): Promise<void> {
  const unknown = names.find((name) => !PART_NAMES.some((part) => part === name));
  if (unknown) throw new Refusal(`There is no part "${unknown}". Use ${PART_NAMES.join(", ")}.`);
  const wanted = PART_NAMES.filter((part) => names.length === 0 || names.includes(part));
  // The dashboard's bundler loads the backend's configuration, and every part imports the domain.
  if (wanted.includes("dashboard")) wanted.push("backend");
  if (wanted.includes("backend")) wanted.push("demo");
  await build(["domain", ...wanted]);
}
