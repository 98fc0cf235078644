import { join } from "node:path";
import type { Sizing } from "@lbl/domain/mesh/options";
import { type Finding, Measurer } from "./measurer";

const measurer = new Measurer(join(__dirname, "child.js"), {
  queue: 30,
  timeMs: 45_000,
  memoryBytes: 1024 ** 3,
  idleMs: 20_000,
});

export function measureFile(
  path: string,
  { scale, unit }: Sizing,
  fetchFile?: () => Promise<void>,
): Promise<Finding> {
  return measurer.measure({ path, sizing: { scale, unit } }, fetchFile);
}
