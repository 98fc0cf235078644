import { readFile } from "node:fs/promises";
import { aCustomer, aProduct, aSale, singles } from "../builders/index.ts";
import { aCostedProduct, reportOf } from "../builders/reports.ts";
import { formatRand } from "../../domain/src/values/rand.ts";
import { expect, test } from "./fixtures/test.ts";
import { expectNoSidewaysScroll, logIn, section, unfold } from "./owner.ts";

test("the owner sees what earns most, follows an unknown cost to its product, and sees the margin", async ({
  page,
  api,
}) => {
  const best = await aCostedProduct(api, { price: 90_000 });
  const unweighed = await aProduct(api, { price: 95_000, colors: best.colors, print_minutes: 60 });
  await aSale(api, [singles(best), singles(unweighed)]);
  const first = section(page, "Products").getByRole("listitem").first();

  await logIn(page, api.shop, "/app/reports");
  await expect(first).toContainText(best.title);
  await expect(first).toContainText("R 89 974.00");
  const period = new URLSearchParams({
    from: await page.getByLabel("From", { exact: true }).inputValue(),
    to: await page.getByLabel("To", { exact: true }).inputValue(),
  });
  const { totals } = await reportOf(api, `${period}`);
  await expect(section(page, "Sales")).toContainText(formatRand(totals.sales));
  await expect(section(page, "Profit")).toContainText("R 3.00 an hour is only a guess.");
  await expectNoSidewaysScroll(page);

  const downloading = page.waitForEvent("download");
  await page.getByRole("link", { name: "Export CSV" }).click();
  expect(await readFile(await (await downloading).path(), "utf8")).toContain(best.title);

  await page.getByLabel("Best first, by").click();
  await page.getByRole("option", { name: "Sales" }).click();
  await expect(first).toContainText("Cost unknown: no weight.");
  await first.getByRole("link", { name: unweighed.title }).click();

  const margin = page.getByRole("group", { name: "Margin" });
  await expect(margin).toContainText("Cost unknown: no weight.");
  await page.getByLabel("Weight").fill("100 g");
  await page.getByLabel("Other cost of one").fill("7,00");
  await page.getByLabel("Price (R)").fill("200");
  await expect(margin).toContainText("Costs R 50.00, and earns R 150.00 (75%).");
  await expect(margin).toContainText("R 3.00 an hour is only a guess.");
});

test("an order's page shows what its customer has spent, and leads to their other order", async ({
  page,
  api,
}) => {
  const customer = aCustomer({ phone: undefined });
  const sell = (unit_price) =>
    aSale(api, [{ title: "Knob", unit_price, quantity: 1 }], { customer });
  const [earlier, later] = [await sell(40), await sell(25)];
  const history = section(page, "Customer history");

  await logIn(page, api.shop, `/app/shop-orders/${later.reference}`);
  await unfold(page, "Customer history");
  await expect(history).toContainText("R 65.00 spent in all");
  await history.getByRole("link", { name: earlier.reference }).click();

  await expect(page.getByRole("heading", { level: 1 })).toHaveText(earlier.reference);
});
