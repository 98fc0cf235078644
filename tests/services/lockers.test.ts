import { describe, expect, test } from "vitest";
import {
  aCustomer,
  act,
  ageOrder,
  aProduct,
  buyerView,
  ok,
  ownerView,
  placeOrder,
  review,
  runJob,
  singles,
  TO_DOOR,
  TO_LOCKER,
} from "../builders/index.ts";
import { aSite } from "../stand-ins/pudo.ts";
import { api, pudo, shop } from "./shop.ts";

const cube = await aProduct(api, { dimensions: "10 x 10 x 10 cm", weight: "80 g", stock: 50 });

const anOrder = (delivery: unknown = TO_LOCKER) =>
  placeOrder(api, { items: [singles(cube)], delivery });
const bookingPath = (order: any) => `/admin/shop/orders/${order.reference}/booking`;
const parcelOf = async (order: any) => (await ok(api.admin.get(bookingPath(order)))).parcel;
const book = (order: any, box = "M") => act(api, order, "booking", { box });
const shipmentsOf = (order: any) =>
  pudo.shipments.filter((made) => made.special_instructions_collection.includes(order.reference));

const courierTrouble = async () => (await ok(api.admin.get("/admin/shop/today"))).today.courier;
const troubleOf = async (order: any) =>
  (await courierTrouble()).bookings.find(({ reference }) => reference === order.reference)?.trouble;

async function aBookedOrder() {
  const order = await anOrder();
  await ok(book(order));
  return order;
}

async function pudoSays(order: any, status: string) {
  shipmentsOf(order)[0].status = status;
  await runJob(api, "follow-parcels");
}

describe("checkout", () => {
  test("a locker needs a South African mobile number", async () => {
    const customer = aCustomer({ phone: "051 444 1234" });
    const { body } = await review(api, [singles(cube)], { customer, delivery: TO_LOCKER });
    expect(body.issues).toMatchObject([{ path: "customer.phone" }]);
    await ok(review(api, [singles(cube)], { customer, delivery: TO_DOOR }));
  });

  test("what fits no box is collection only", async () => {
    const items = [singles(await aProduct(api, { dimensions: "900 x 100 x 100 mm" }))];
    expect((await review(api, items, { delivery: TO_DOOR })).body.message).toContain(
      "collection only",
    );
    await ok(review(api, items));
  });
});

describe("booking", () => {
  test("two taps at once book one parcel, whose tracking takes the order to received", async () => {
    const order = await anOrder();
    expect(await parcelOf(order)).toEqual({
      suggested_box: "M",
      measured: true,
      can_book: true,
      booking: null,
    });
    const replies = await Promise.all([book(order, "L"), book(order, "L")]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(shipmentsOf(order)).toMatchObject([
      {
        service_level_code: "L2LL - ECO",
        delivery_address: { terminal_id: "CG9001" },
        delivery_contact: { mobile_number: "+27820000002" },
      },
    ]);
    const [shipment] = shipmentsOf(order);
    const waybill_number = shipment.custom_tracking_reference;
    expect((await parcelOf(order)).booking).toMatchObject({
      state: "booked",
      waybill_number,
      pin: "778899",
      price: 80.5,
    });

    const seen = [];
    for (const status of [
      false,
      "new-word",
      "collected",
      "in-locker",
      "customer-collected",
      "in-transit",
    ]) {
      shipment.status = status;
      await runJob(api, "follow-parcels");
      seen.push((await ownerView(api, order)).status);
    }
    expect(seen).toEqual(["pending", "pending", "couriered", "couriered", "received", "received"]);
    const tracking = await buyerView(api, order);
    expect(tracking.waybill_number).toBe(waybill_number);
    expect(JSON.stringify(tracking)).not.toContain("778899");
  });

  test("after no answer it is not booked again until the owner has checked", async () => {
    const order = await anOrder(TO_DOOR);
    pudo.faults.push("hang up");
    expect([(await book(order)).status, (await book(order)).status]).toEqual([502, 409]);
    expect((await parcelOf(order)).booking.state).toBe("unknown");
    expect(shipmentsOf(order)).toMatchObject([
      { service_level_code: "L2DM - ECO", delivery_address: { zone: "GP", code: "0083" } },
    ]);
    await ok(api.admin.delete(bookingPath(order)));
    await ok(book(order));
  });

  test("a refusal leaves the order free to book, the label comes in either form, and the key stays secret", async () => {
    const order = await anOrder();
    expect((await book(order, "XL")).body.issues).toMatchObject([{ path: "box" }]);
    pudo.faults.push("refuse");
    expect((await book(order)).body.message).toBe("Pudo refused: Not for …");
    await ok(book(order));

    const labels = [];
    for (const form of ["pdf", "link", "page"] as const) {
      pudo.label = form;
      const { status, text } = await api.admin.get(`/admin/shop/orders/${order.reference}/label`);
      labels.push(status === 200 ? text : status);
    }
    expect(labels).toEqual(["%PDF-1.4 direct", "%PDF-1.4 linked", 502]);

    expect((await ok(api.admin.delete(bookingPath(order)))).parcel.booking).toBeNull();
    expect(shipmentsOf(order)).toMatchObject([{ status: "cancelled" }]);
    expect(shop.logs()).not.toContain("test-pudo-key");
  });
});

describe("Today", () => {
  const cancel = (order: any) =>
    act(api, order, "status", { status: "cancelled", goods_returned: false });
  const ENDINGS = {
    "the owner cancels": cancel,
    "the owner deletes": ({ reference }) => api.admin.delete(`/admin/shop/orders/${reference}`),
    "the buyer cancels": ({ reference, key }) =>
      api.store.post(`/store/tracking/${reference}/cancel`, { key }),
    "becomes a collection": (order) =>
      act(api, order, "details", { delivery: { method: "free-collection" } }),
    expires: async (order) => {
      await ageOrder(api, order, "30 days");
      return api.admin.post("/admin/shop/jobs/tend-orders");
    },
  };

  test.each(Object.keys(ENDINGS))(
    "shows the booking of an order that %s, until it is cancelled",
    async (how) => {
      const order = await aBookedOrder();
      expect(await troubleOf(order)).toBeUndefined();
      await ok(ENDINGS[how](order));
      expect([await troubleOf(order), (await parcelOf(order)).booking.trouble]).toEqual([
        "unneeded",
        "unneeded",
      ]);
      await ok(api.admin.delete(bookingPath(order)));
      expect([await troubleOf(order), shipmentsOf(order)[0].status]).toEqual([
        undefined,
        "cancelled",
      ]);
    },
  );

  test("lets go of a booking that has lapsed, was used, or was settled in the portal", async () => {
    const orders = [await aBookedOrder(), await aBookedOrder(), await aBookedOrder()];
    const [lapsed, used, settled] = orders;
    await pudoSays(used, "in-transit");
    for (const order of orders) await ok(cancel(order));
    expect(await Promise.all(orders.map(troubleOf))).toEqual(["unneeded", undefined, "unneeded"]);
    await pudoSays(lapsed, "cancel-booking-expired");
    await ok(api.admin.delete(`${bookingPath(settled)}?forget=true`));
    expect(await Promise.all(orders.map(troubleOf))).toEqual([undefined, undefined, undefined]);
    expect(shipmentsOf(settled)).toMatchObject([{ status: "deposit-pending" }]);
  });

  test("shows a parcel that is coming back", async () => {
    const order = await aBookedOrder();
    await pudoSays(order, "returned-to-sender");
    expect(await troubleOf(order)).toBe("problem");
    await pudoSays(order, "collected-from-counter");
    expect([await troubleOf(order), (await ownerView(api, order)).status]).toEqual([
      undefined,
      "received",
    ]);
  });
});

test("a refused key falls back on the keyless list, and the owner is told which portal's key is needed", async () => {
  const order = await anOrder();
  await api.sql("delete from shop_setting where id = 'locker_list'");
  Object.assign(pudo, { refusesKey: true, sites: [aSite("CG9001"), aSite("CG77")] });
  await runJob(api, "sync-lockers");
  expect(await api.sql("select id from locker order by id")).toEqual([
    { id: "CG77" },
    { id: "CG9001" },
  ]);
  expect((await courierTrouble()).key_refused).toBe(true);
  expect((await book(order)).body.message).toContain("customer.pudo.co.za");

  pudo.refusesKey = false;
  await runJob(api, "sync-lockers");
  expect((await courierTrouble()).key_refused).toBe(false);
  await api.sql("delete from shop_setting where id = 'locker_list'");
});

test("a typed locker is taken only until there is a list, and a bad list never replaces a good one", async () => {
  const search = (query: string) => ok(api.admin.get(`/admin/shop/lockers?${query}`));
  const typed = {
    method: "locker-to-locker",
    locker_code: "UNLISTED",
    locker_name: "Die Môre Spar",
  };
  await api.sql("delete from locker");
  const order = await anOrder(typed);
  expect((await ownerView(api, order)).delivery.locker).toMatchObject({
    code: "UNLISTED",
    name: "Die Môre Spar",
  });
  expect((await book(order)).status).toBe(409);

  const heuwelsig = {
    latitude: "-29.0800",
    longitude: "26.2000",
    address: "2 Sample St",
    place: { town: "Heuwelsig" },
    detailed_address: { locality: "Bloemfontein" },
  };
  pudo.sites = [
    ...Array.from({ length: 3600 }, (_, n) => aSite(`CG${n}`)),
    ...[aSite("K1", heuwelsig), aSite("K1", heuwelsig), { name: "No code" }, null],
    aSite("K2", { latitude: "", longitude: null, openinghours: null, place: null }),
  ];
  await runJob(api, "sync-lockers");
  expect((await review(api, [singles(cube)], { delivery: typed })).status).toBe(400);

  await api.sql(
    `update shop_setting set "values" = "values" || '{"synced_at": 0}' where id = 'locker_list'`,
  );
  for (const bad of [500, [], [aSite("CG1")], "<html>"]) {
    pudo.sites = bad;
    await runJob(api, "sync-lockers");
  }
  expect(await api.sql("select count(*)::int from locker")).toEqual([{ count: 3602 }]);
  expect((await search("q=bloemfontein")).lockers).toMatchObject([
    { code: "K1", hours: "Mon 08:00-17:00" },
  ]);
  expect((await search("near=-29.11,26.2&limit=1")).lockers).toMatchObject([
    { code: "K1", distance_km: 3.3 },
  ]);
  expect((await api.store.get("/store/lockers?near=here")).status).toBe(400);
});
