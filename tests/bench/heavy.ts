import sharp from "sharp";
import { aCsvStatement, sendStatement, type StatementLine } from "../builders/books.ts";
import { connect, ok, placeOrder, aProduct, singles } from "../builders/index.ts";
import { startShop } from "../shop/index.ts";
import { reportBeside } from "./beside.ts";
import { copyRows } from "./copy-rows.ts";
import { heading, reportTiming } from "./report.ts";
import { inTurn } from "./timing.ts";

const UNPAID = 2000;

export async function benchHeavy(): Promise<void> {
  heading(`Heavy requests, with ${UNPAID} unpaid orders of one name and amount`);
  const shop = await startShop();
  try {
    const api = await connect(shop);
    const items = [singles(await aProduct(api, { stock: null, lead_days: 3 }))];
    await copyRows(api, {
      copies: UNPAID - 1,
      async make() {
        const { reference } = await placeOrder(api, { items });
        const [{ email }] = await api.sql("select email from shop_order");
        return [reference, email];
      },
      changes: { outbox_message: "'state', 'kept'" },
    });
    await api.sql("vacuum analyze");

    const today = () => ok(api.admin.get("/admin/shop/today"));
    reportTiming("Today", (await inTurn(9, today))[0]);
    for (const [name, count, line, status] of [
      ["2 000 credits that fit them all", 2000, "APP PAYMENT FROM T EXAMPLE", 200],
      ["A statement of 9.6 MB", 85_000, "A LONG DESCRIPTION ".repeat(5).slice(0, 88), 413],
    ] as const) {
      const lines = Array.from({ length: count }, (_, at): StatementLine => [`${line} ${at}`, 100]);
      const file = aCsvStatement(lines);
      await reportBeside(api, name, () => sendStatement(api, "preview", file), status);
    }

    const create = { width: 12_000, height: 9000, channels: 3, background: "red" } as const;
    const body = new FormData();
    body.set("file", new Blob([await sharp({ create }).jpeg({ progressive: true }).toBuffer()]));
    await reportBeside(
      api,
      "A progressive JPEG of 108 Mpx",
      () =>
        fetch(`${shop.url}/admin/shop/pictures`, {
          method: "POST",
          headers: api.admin.headers,
          body,
        }),
      413,
    );

    await api.sql("update shop_order set placed_at = placed_at - interval '7 days'");
    reportTiming("Today, with all of them overdue", (await inTurn(3, today))[0]);
  } finally {
    await shop.stop();
  }
}
