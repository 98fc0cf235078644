import { test } from "vitest";
import { killRun, KILLS } from "./kill-run.ts";

test(`a failing disk, a clean database restart and ${KILLS} kills lose and double nothing`, () =>
  killRun(0, "SIGINT"));
