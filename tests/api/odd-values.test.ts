import { expect, test } from "vitest";
import { aSquarePng } from "../builders/pictures.ts";
import { practiceCalls } from "../routes/practice-calls.ts";
import { type Call, routesInTurn, send } from "../routes/requests.ts";
import { shopForEveryRoute } from "../routes/shop.ts";
import { spoiled } from "../routes/spoil.ts";
import { standardCalls } from "../routes/standard-calls.ts";

const { api, someCalls, operationOf } = await shopForEveryRoute();

/** For a longer search: `ODD_VALUES=99 ODD_SEED=7 npx vitest run odd-values`. */
const { ODD_VALUES = "2", ODD_SEED = "1" } = process.env;

test(
  "wrong types, huge values and odd Unicode never give a 500",
  { timeout: 600_000 },
  async () => {
    const callFor = await someCalls();
    const calls: Call[] = [
      ...(await standardCalls(api)),
      ...(await practiceCalls(api)),
      // Its sample gives an address, and it takes a file too.
      {
        name: "POST /admin/shop/pictures",
        params: {},
        file: { name: "square.png", content: await aSquarePng() },
      },
      ...routesInTurn().map(({ name }) => callFor(name)),
    ];
    const failures: string[] = [];
    let sent = 0;

    for (const sound of calls) {
      const tries = await spoiled(
        sound,
        operationOf(sound.name),
        Number(ODD_VALUES),
        Number(ODD_SEED) + sent,
      );
      for (const { call, label } of tries) {
        const reply = await send(api, call);
        if (reply.status >= 500) failures.push(`${label} gave ${reply.status}`);
        await reply.close();
      }
      sent += tries.length;
      await (await send(api, sound)).close();
    }

    expect(failures).toEqual([]);
    expect(sent).toBeGreaterThan(800);
  },
);
