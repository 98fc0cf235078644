import { test } from "vitest";
import { killRun, KILLS } from "./kill-run.ts";

test(`a failing disk, a database crash and ${KILLS} kills lose and double nothing`, () =>
  killRun(1, "SIGQUIT"));
