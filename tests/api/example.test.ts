import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { ROOT } from "../../launcher/bootstrap/paths.mjs";
import { aProduct, connect, ownerView, stockOf } from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";

test("the example buys a product with Medusa's SDK", async () => {
  const api = await connect(await sharedShop());
  const product = await aProduct(api, { price: 99.5 });
  const command = ["examples/buy-a-product.ts", api.shop.url, product.handle];

  const { stdout } = await promisify(execFile)(process.execPath, command, { cwd: ROOT });

  const order = await ownerView(api, { reference: /LBL-\w+/.exec(stdout)![0] });
  expect(order).toMatchObject({ total: 99.5, items: [{ title: product.title, color: "Red" }] });
  expect(stdout).toContain("Pay R 99.50 to ");
  expect(stdout).toContain(order.buyer_url);
  expect(await stockOf(api, product)).toBe(9);
});
