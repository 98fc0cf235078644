import { oldPrint, printNumberIn } from "@lbl/domain/old-site/catalog-rows";
import { timeReader } from "@lbl/domain/old-site/times";
import { toRand } from "@lbl/domain/values/rand";
import { ShopError } from "@lbl/domain/values/shop-error";
import { addOldPrint, changeCustomPrint, oldPrintMark } from "../custom-print/change-prints";
import { readPrints } from "../custom-print/custom-prints";
import { bring } from "./bring";
import { eachRow } from "./each-row";
import type { Move } from "./move";
import { storedPictures } from "./old-pictures";

export function movePrints(move: Move): Promise<void> {
  const { container } = move;
  const timeOf = timeReader(move.rowsOf("custom_prints"), "created_at");
  return eachRow(move, {
    table: "custom_prints",
    idOf: (row) => String(printNumberIn(row)),
    nameOf: (row) => `Number ${row.id("id")}`,
    bring(row, id) {
      const number = Number(id);
      const fields = { ...oldPrint(row), image_url: storedPictures(move, row)[0] ?? null };
      return bring<typeof fields>(move, row, {
        key: `custom_prints ${id}`,
        fields,
        columns: {
          description: "description",
          image_url: "image_url",
          customer_email: "customer_email",
        },
        async find() {
          const [holder] = await readPrints(container, [number], { withDeleted: true });
          if (!holder || holder.request_id === oldPrintMark(number)) return holder && id;
          throw new ShopError("not_allowed", `This shop has used the number ${id} already.`);
        },
        async add() {
          const made = timeOf(row.text("created_at"));
          await addOldPrint(
            container,
            number,
            fields,
            "time" in made ? new Date(made.time) : undefined,
          );
          return id;
        },
        async read() {
          const [here] = await readPrints(container, [number]);
          return here && { ...here, price: toRand(here.cents) };
        },
        change: (_, fresh) => changeCustomPrint(container, number, fresh),
      });
    },
  });
}
