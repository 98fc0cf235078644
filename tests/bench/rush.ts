import { setTimeout } from "node:timers/promises";
import {
  aCheckout,
  act,
  aProduct,
  connect,
  ok,
  place,
  placeOrder,
  singles,
  stockOf,
} from "../builders/index.ts";
import { startShop } from "../shop/index.ts";
import { aNotice, notify, startPayfast } from "../stand-ins/payfast.ts";
import { heading, reportFigure } from "./report.ts";
import { timed } from "./timing.ts";

const SHOPPERS = 300;
const STOCK = 250;

export async function benchRush(): Promise<void> {
  heading(`${SHOPPERS} shoppers place an order at once, for ${STOCK} units`);
  const payfast = await startPayfast();
  const shop = await startShop({ env: payfast.env });
  try {
    const api = await connect(shop);
    const product = await aProduct(api, { stock: STOCK });
    const [byCard, byTransfer] = [
      await placeOrder(api, { payment_method: "payfast" }),
      await placeOrder(api),
    ];
    const checkouts: unknown[] = [];
    while (checkouts.length < SHOPPERS) checkouts.push(await aCheckout(api, [singles(product)]));

    const waits = { busy: [0], served: [0] };
    /** Waits as the storefront does, and also sits out the owner's pause. */
    async function shopper(checkout: unknown): Promise<string> {
      for (;;) {
        const began = performance.now();
        const { body } = await place(api, checkout);
        waits[body.code === "busy" ? "busy" : "served"].push(performance.now() - began);
        if (!["busy", "shop_paused"].includes(body.code)) return body.order ? "order" : body.code;
        await setTimeout(2000 + Math.random() * 4000);
      }
    }
    const pause = (pause_message: string | null) =>
      ok(api.admin.post("/admin/shop/settings", { pause_message }));
    async function notice() {
      if ((await notify(shop, aNotice(byCard))) !== 200) throw new Error("The notice was refused.");
    }

    const began = performance.now();
    const rush = Promise.all(checkouts.map(shopper));
    await setTimeout(500);
    const answers = await Promise.all([
      timed(notice),
      timed(() => ok(act(api, byTransfer, "paid", { paid: true }))),
    ]);
    await setTimeout(2000);
    answers.push(await timed(() => pause("Back soon.")));
    await pause(null);
    const ends = await rush;

    for (const [at, name] of ["PayFast's notice", "Mark paid", "Pausing the shop"].entries())
      reportFigure(name, answers[at], " ms", { most: 2000 });
    reportFigure('The slowest "busy"', Math.max(...waits.busy), " ms");
    reportFigure("The longest wait in line", Math.max(...waits.served), " ms");
    reportFigure("Until the last has an answer", (performance.now() - began) / 1000, " s");
    const count = (end: string) => ends.filter((one) => one === end).length;
    reportFigure("Orders", count("order"), "", { least: STOCK });
    reportFigure('"Sold out"', count("out_of_stock"), "", { least: SHOPPERS - STOCK });
    reportFigure("Units left", await stockOf(api, product), "", { most: 0 });
  } finally {
    await shop.stop();
    payfast.stop();
  }
}
