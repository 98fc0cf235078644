import { expect, test } from "vitest";
import { archiveName, expiredArchives, type Occasion } from "./retention.ts";

const NOW = new Date("2027-03-20T00:05:09.123Z");
const made = (daysAgo: number, occasion: Occasion = "nightly", mode = "live") =>
  archiveName(mode, new Date(NOW.getTime() - daysAgo * 86_400_000), occasion);

test("an archive is named for its mode, time and occasion", () => {
  expect(made(0)).toBe("lbl-shop-live-2027-03-20T000509Z-nightly.tar.gz");
});

test("only the shop's own automatic backups expire", () => {
  const expired = [made(40, "before-migration"), made(14.1)];
  const kept = [made(0), made(1), made(2), made(13.9), made(90, "manual"), "holiday.tar.gz"];
  const names = [...kept, ...expired, made(90, "nightly", "demo")];

  expect(expiredArchives(names, "live", 14, NOW)).toEqual(expired);
});

test("the newest three stay, however old", () => {
  const names = [made(0), made(60), made(62), made(61)];

  expect(expiredArchives(names, "live", 14, NOW)).toEqual([made(62)]);
});
