import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  act,
  ageOrder,
  anOwnersOrder,
  aShelfProduct,
  connect,
  edit,
  inQueue,
  jobsOf,
  mark,
  ok,
  ownerView,
  packs,
  printForStock,
  runJob,
  shelfOf,
  singles,
} from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());
const setStatus = (order, status, fields = {}) => act(api, order, "status", { status, ...fields });

/** For a longer search: `STORIES=100 npx vitest run shelf-property`. */
test(
  "every unit is on the shelf, in an order or gone, through sales, edits, stock jobs and cancelling",
  { timeout: 1_800_000 },
  async () => {
    const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);
    const MOVES = ["order", "pack", "edit", "print", "unprint", "take", "cancel", "close", "count"];
    const step = fc.record({ move: fc.constantFrom(...MOVES), n: fc.integer({ min: 1, max: 3 }) });
    const done = new Set<string>();

    const property = fc.asyncProperty(
      fc.array(step, { minLength: 10, maxLength: 10 }),
      async (steps) => {
        const product = await aShelfProduct(api, { shelf: { Red: 3, Blue: 99 }, print_more: true });
        const forStock = await printForStock(api, product, "Red", 99);
        const buy = (item) => anOwnersOrder(api, [item], { payment: { method: "cash" } });
        const orders = [await buy(singles(product, 2, "Red"))];
        // Every Red unit that has ever been put on the shelf, and how many each order has counted off it in the queue.
        let made = 3;
        const landed: number[] = [];
        const later = new Map<string, number>();

        for (const { move, n } of steps) {
          const order = orders[n % orders.length];
          const before = (await shelfOf(api, product)).Red;
          const isDone = async (reply) => {
            const { status, text } = await reply;
            expect([200, 400, 409], text).toContain(status);
            return status === 200 && done.add(move);
          };
          if (move === "order" || move === "pack") {
            orders.push(
              await buy(
                move === "pack"
                  ? packs(product, n, { Red: 2, Blue: 1 })
                  : singles(product, n, "Red"),
              ),
            );
            expect((await shelfOf(api, product)).Red).toBe(
              Math.max(0, before - (move === "pack" ? 2 * n : n)),
            );
            done.add(move);
          } else if (move === "edit") {
            if (!later.has(order.reference))
              await isDone(edit(api, order, ([line]) => [{ ...line, quantity: 2 * n - 1 }]));
          } else if (move === "print" || move === "unprint") {
            const { job } = await inQueue(api, forStock);
            if (move === "print" && (await isDone(mark(api, job, "printed", n))))
              made += landed[landed.push(n) - 1];
            if (move === "unprint" && (await isDone(mark(api, job, "undone"))))
              made -= landed.pop()!;
          } else if (move === "take") {
            const [job] = await jobsOf(api, order);
            if (job && (await isDone(mark(api, job, "shelved"))))
              later.set(order.reference, (later.get(order.reference) ?? 0) + 1);
          } else if (move === "cancel") {
            await isDone(setStatus(order, "cancelled", { goods_returned: true }));
          } else if (move === "close") {
            if (await isDone(setStatus(order, "received"))) await ageOrder(api, order, "15 days");
            await runJob(api, "tend-orders");
          } else {
            await isDone(
              api.admin.post(`/admin/shop/products/${product.id}`, {
                shelf: { Red: 10 + n },
                shelf_was: { Red: 10 },
              }),
            );
            made += n;
          }

          const live = (await Promise.all(orders.map((one) => ownerView(api, one)))).filter(
            ({ status }) => status !== "cancelled",
          );
          const red = (parts) =>
            sum(parts.filter(({ color }) => color === "Red").map(({ units }) => units));
          for (const {
            items: [line],
          } of live)
            expect(red(line.from_shelf) + red(line.jobs)).toBe(
              line.quantity * (line.colors?.Red ?? 1),
            );
          const taken = sum(
            live.map(
              ({ reference, items }) => red(items[0].from_shelf) + (later.get(reference) ?? 0),
            ),
          );
          expect((await shelfOf(api, product)).Red).toBe(made - taken);
        }
        await ok(api.admin.delete(`/admin/shop/stock-jobs/${forStock.id}`));
      },
    );

    const everyMove = [
      "order",
      "print",
      "take",
      "print",
      "unprint",
      "pack",
      "count",
      "edit",
      "close",
      "cancel",
    ];
    await fc.assert(property, {
      seed: 19,
      numRuns: Number(process.env.STORIES ?? 5),
      examples: [[everyMove.map((move, at) => ({ move, n: at < 5 ? 3 : at === 9 ? 1 : 2 }))]],
      endOnFailure: true,
    });
    expect([...done].sort()).toEqual([...MOVES].sort());
  },
);
