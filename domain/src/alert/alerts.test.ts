import { describe, expect, test } from "vitest";
import {
  aPlacedOrder,
  cancel,
  changesOf,
  hoursOn,
  orderAfter,
  pay,
  payByPayfast,
  priceAt,
} from "../../../tests/builders/order-story.ts";
import { moneyConcerns } from "../money/concerns.ts";
import { orderAlerts } from "./order-alerts.ts";
import { moneyTroubles, reviewTroubles, troubleAlerts } from "./trouble.ts";

const later = (action: object) => ({ ...action, now: hoursOn(1) });

test.each([
  ["at once", {}, [payByPayfast(10000)], "New order, paid", ""],
  ["later", {}, [later(payByPayfast(10000))], "Payment received", ""],
  ["for the owner's order", { source: "owner" }, [payByPayfast(10000)], "Payment received", ""],
  [
    "after cancelling",
    {},
    [cancel, payByPayfast(10000)],
    "Payment received",
    " R 100.00 is owed back.",
  ],
  [
    "as a deposit",
    { source: "quotation", deposit_cents: 4000 },
    [payByPayfast(4000)],
    "Quotation accepted, paid in part",
    " R 60.00 is still due.",
  ],
])("a PayFast payment %s", (_when, fields, actions, title, rest) => {
  const { order, news } = changesOf(aPlacedOrder(fields), actions).at(-1)!;
  const { notice } = orderAlerts(order, news![0]).told!;

  expect([notice.title, notice.body.split("PayFast.")[1]]).toEqual([title, rest]);
});

test("details that a buyer gives from their link are a reply", () => {
  const { told } = orderAlerts(aPlacedOrder({ source: "owner" }), { kind: "details_given" });

  expect(told).toMatchObject({ kinds: ["reply"], notice: { page: "/app/shop-orders/LBL-K7MQQ" } });
});

describe("trouble", () => {
  test.each([
    ["the buyer paid short", {}, [payByPayfast(4000)], [false]],
    ["the buyer paid after the owner's mark", {}, [pay(), payByPayfast(10000)], [false]],
    ["the owner marked a part", {}, [pay(4000)], [true]],
    ["the owner cancelled a paid order", {}, [payByPayfast(10000), cancel], [true]],
    ["the owner lowered a paid order's price", {}, [payByPayfast(10000), priceAt(80)], [true]],
    ["an old site's order is part paid", { source: "import" }, [pay(4000)], []],
  ])("whose doing it is when %s", (_story, fields, actions, expected) => {
    const order = orderAfter(actions, aPlacedOrder(fields));
    const concerns = moneyConcerns(order, {}, new Date(hoursOn(1)));

    expect(concerns).toHaveLength(1);
    expect(moneyTroubles(concerns[0], order).map(({ isOwnDoing }) => isOwnDoing)).toEqual(expected);
  });

  test("a notice's alert does not repeat what its sender wrote", () => {
    const concern = {
      kind: "notice_unmatched",
      reference: null,
      notice_id: "n",
      message: "Thandi",
    };

    expect(moneyTroubles(concern)).toEqual([
      { key: "n", text: "A PayFast payment needs checking." },
    ]);
  });

  test("the owner's own is told after a day, any other at once, and each only once", () => {
    const standing = [{ key: "own", isOwnDoing: true }, { key: "other" }, { key: "other" }];
    let known = {};
    const told = [0, 23, 24, 48].map((hours) => {
      const review = reviewTroubles(known, standing, new Date(hoursOn(hours)));
      known = review.known;
      return review.due.map(({ key }) => key);
    });

    expect(told).toEqual([["other"], [], ["own"], []]);
  });

  test("many at once are one short alert, which leads to Today", () => {
    const many = Array.from({ length: 400 }, (_, at) => ({
      key: `${at}`,
      text: `${at}.`,
      reference: "LBL-K7MQQ",
    }));

    expect(troubleAlerts("cause", many).map(({ notice }) => notice)).toMatchObject([
      {
        title: "400 things need sorting out",
        body: "0.\n1.\n2.\nToday has the rest.",
        page: "/app/today",
      },
    ]);
  });
});
