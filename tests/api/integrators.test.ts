import { expect, test } from "vitest";
import { act, client, connect, edit, ok, ownerView, placeOrder } from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());
const changedSince = (time: string) =>
  api.admin.get(`/admin/shop/orders?sort=changed_at&direction=asc&changed_since=${time}`);

test("changed_since gives what was edited, paid or deleted from that moment, however it is spelt", async () => {
  const [edited, paid, deleted] = [
    await placeOrder(api),
    await placeOrder(api),
    await placeOrder(api),
  ];
  await placeOrder(api);
  const { changed_at } = (await ok(edit(api, edited, ([line]) => [{ ...line, quantity: 2 }])))
    .order;
  await ok(act(api, paid, "paid", { paid: true }));
  await ok(api.admin.delete(`/admin/shop/orders/${deleted.reference}`));
  const local = new Date(Date.parse(changed_at) + 2 * 3_600_000).toISOString().slice(0, -1);

  for (const time of [
    changed_at,
    `${local}%2B02:00`,
    `${local}+02:00`,
    `${local.replace("T", "%20")}+0200`,
  ]) {
    expect((await ok(changedSince(time))).orders, time).toMatchObject([
      { reference: edited.reference, changed_at },
      { reference: paid.reference, removed_at: null },
      { reference: deleted.reference, removed_at: expect.any(String) },
    ]);
  }
  expect((await ownerView(api, edited)).changed_at).toBe(changed_at);
  expect((await ok(changedSince("2999-01-01"))).count).toBe(0);
  expect((await changedSince(local)).body.message).toContain("with its zone");
});

test("one of Medusa's secret API keys works as the owner, until it is revoked", async () => {
  const { api_key } = await ok(
    api.admin.post("/admin/api-keys", { title: "Books", type: "secret" }),
  );
  const program = client(api.shop, { authorization: `Basic ${btoa(`${api_key.token}:`)}` });
  const { reference } = await placeOrder(api);

  const { order } = await ok(program.post(`/admin/shop/orders/${reference}/paid`, { paid: true }));
  await ok(api.admin.post(`/admin/api-keys/${api_key.id}/revoke`));

  expect(order.paid).toBe(true);
  await expect.poll(async () => (await program.get("/admin/shop/orders")).status).toBe(401);
});

test.each(["0000-01-01", "0001-01-01T00:00:00Z", "9999-12-31T23:59:59-23:00"])(
  "changed_since takes %s",
  async (time) => {
    expect((await api.admin.get(`/admin/shop/orders?limit=1&changed_since=${time}`)).status).toBe(
      200,
    );
  },
);
