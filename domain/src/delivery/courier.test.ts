import { expect, test } from "vitest";
import { parseSides, parseWeight, smallestBox } from "./boxes.ts";
import { describeHours } from "./hours.ts";
import { parcelStage } from "./parcel-stage.ts";

test.each([
  ["190 x 80 x 45 mm", [19, 8, 4.5]],
  ["19cm × 8,5CM × 40mm", [19, 8.5, 4]],
  ["1 200x100x100mm", [120, 10, 10]],
  ["190 x 80 x 45", null],
  ["15 cm tall", null],
])("the size %j is %j cm", (typed, sides) => {
  expect(parseSides(typed)).toEqual(sides);
});

test.each([
  ["120 g", 0.12],
  ["1,2kg", 1.2],
  ["1,250 kg", 1.25],
  ["1 200 grams", 1.2],
  ["light", null],
])("the weight %j is %j kg", (typed, kg) => {
  expect(parseWeight(typed)).toBe(kg);
});

test.each([
  [1, "5 x 50 x 15 cm", "100 g", "XS"],
  [1, "5 x 5 x 5 cm", "3 kg", "S"],
  [1, "10 x 10 x 10 cm", "10 g", "M"],
  [20, "10 x 10 x 10 cm", "10 g", "M"],
  [21, "10 x 10 x 10 cm", "10 g", "L"],
  [1, "65 x 30 x 30 cm", "1 kg", "XL"],
  [1, "70 x 5 x 5 cm", "1 kg", null],
  [3, null, "7 kg", null],
])("%i of %s at %s go in box %s", (units, dimensions, weight, box) => {
  expect(smallestBox([{ units, dimensions, weight }])).toBe(box);
});

test("hours join like days, and leave out what the courier's list does not really say", () => {
  const open = (days: string, open_time: string, close_time: string) =>
    days.split(",").map((day) => ({ day, open_time, close_time }));
  const weekdays = "Monday,Tuesday,Wednesday,Thursday,Friday";
  const week = [...open(weekdays, "08:00:00", "17:00:00"), ...open("Saturday", "08:00", "13:00")];
  expect(describeHours([...week, ...open("Sunday, Public Holidays", "--", "--")])).toBe(
    "Mon-Fri 08:00-17:00, Sat 08:00-13:00",
  );
  expect(describeHours(open(`${weekdays},Saturday,Sunday`, "00:00", "23:59"))).toBe(
    "Open 24 hours",
  );
  expect(describeHours(open(weekdays, "00:00", "00:00"))).toBeNull();
});

test.each([
  ["returned-to-sender", "problem"],
  ["undeliverable", "problem"],
  ["on-hold", "problem"],
  ["delivery-rejected", "problem"],
  ["collection-failed-attempt", "problem"],
  ["ready-for-pickup", "in_locker"],
  ["collected-from-locker", "received"],
  ["collected-from-counter", "received"],
  ["collected", "on_its_way"],
  ["floor-check", null],
])("Pudo's status %s is the stage %s", (status, stage) => {
  expect(parcelStage(status)).toBe(stage);
});
