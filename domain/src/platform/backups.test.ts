import { expect, test } from "vitest";
import { backupTrouble, isBackupDue } from "./backups.ts";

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
  expect(backupTrouble(record, new Date(at(12, "12:00")))).toBe(words);
});
