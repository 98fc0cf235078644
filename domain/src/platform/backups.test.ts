import { expect, test } from "vitest";
import { backupTroubles, isBackupDue, isCheckDue, isCopyDue } from "./backups.ts";

/** A day and time in March 2027, in South Africa. */
const at = (day: number, time: string) => new Date(`2027-03-${day}T${time}:00+02:00`).toISOString();
const failure = { at: at(11, "02:05"), reason: "The disk is full." };

test.each([
  ["a new shop waits for its first night", { since: at(10, "09:00") }, at(11, "01:59"), false],
  ["which starts at two", { since: at(10, "09:00") }, at(11, "02:00"), true],
  ["one is enough for a day", { made_at: at(11, "02:05") }, at(11, "23:59"), false],
  ["a missed night is made up for", { made_at: at(10, "02:05") }, at(11, "14:00"), true],
  ["even after midnight", { made_at: at(10, "02:05") }, at(12, "01:00"), true],
  ["a failure is left for an hour", { made_at: at(10, "02:05"), failure }, at(11, "03:04"), false],
  ["and then tried again", { made_at: at(11, "02:01"), failure }, at(11, "03:05"), true],
])("%s", (_name, record, now, isDue) => {
  expect(isBackupDue(record, new Date(now))).toBe(isDue);
});

test.each([
  [{}, null],
  [{ since: at(10, "09:00"), made_at: at(11, "02:05") }, null],
  [
    { since: at(10, "09:00") },
    "No backup has been made for over two days. There is no good one yet.",
  ],
  [
    { made_at: at(10, "02:05"), failure },
    "The backup of 2027-03-11 02:05 failed. The disk is full. The last good one is from 2027-03-10 02:05.",
  ],
])("the owner is told of %j: %s", (record, words) => {
  expect(backupTroubles(record, new Date(at(12, "12:00")))[0]?.detail ?? null).toBe(words);
});

const [monday, tuesday] = [at(15, "02:05"), at(16, "02:05")];
const down = { at: at(16, "02:06"), reason: "The bucket is down." };

test.each([
  ["with no bucket", { made_at: tuesday }, false],
  ["before the first backup", { copy: { since: monday } }, false],
  ["as soon as there is a bucket", { made_at: monday, copy: { since: tuesday } }, true],
  ["after a later backup", { made_at: tuesday, copy: { made_at: monday } }, true],
  ["once it is made", { made_at: tuesday, copy: { made_at: tuesday } }, false],
  ["within an hour of a failure", { made_at: tuesday, copy: { failure: down } }, false],
  ["an hour after one", { made_at: tuesday, copy: { failure } }, true],
])("whether a copy is due %s", (_name, record, isDue) => {
  expect(isCopyDue(record, new Date(at(16, "03:00")))).toBe(isDue);
});

test.each([
  ["on the first night", undefined, true],
  ["six nights on", { made_at: at(16, "02:00") }, false],
  ["seven nights on, though earlier in the night", { made_at: at(15, "02:09") }, true],
  ["after a failure", { made_at: at(20, "02:05"), failure }, true],
  ["after one that was killed", { made_at: at(20, "02:05"), since: at(21, "12:00") }, true],
])("whether a check is due %s", (_name, check, isDue) => {
  expect(isCheckDue({ check }, new Date(at(22, "02:01")))).toBe(isDue);
});

test.each([
  [{ copy: null, check: { made_at: at(12, "02:05") } }, []],
  [{ copy: { since: at(17, "09:00") }, check: { since: at(18, "02:05") } }, []],
  [{ copy: { made_at: monday }, check: { since: monday } }, ["copy", "check"]],
  [{ made_at: monday, copy: { made_at: monday }, check: { since: monday } }, ["backup"]],
  [{ failure, copy: { failure }, check: { failure } }, ["backup", "copy", "check"]],
])("%j is trouble with %j", (record, steps) => {
  const troubles = backupTroubles(
    { made_at: at(18, "02:05"), ...record },
    new Date(at(18, "12:00")),
  );
  expect(troubles.map(({ step }) => step)).toEqual(steps);
});
