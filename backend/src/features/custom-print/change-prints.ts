import { randomBytes } from "node:crypto";
import type {
  CustomPrintChange,
  NewCustomPrint,
  OwnerCustomPrint,
} from "@lbl/domain/custom-print/owner-schemas";
import { DAY_MS } from "@lbl/domain/values/calendar";
import { formatRand, toCents } from "@lbl/domain/values/rand";
import type { MedusaContainer } from "@medusajs/framework/types";
import { generateEntityId } from "@medusajs/framework/utils";
import { writeOnce } from "../../medusa/write-once";
import { CUSTOM_PRINT_MODULE } from "../../modules/custom-print";
import { selectRows } from "../../runtime/database";
import { storedUrl } from "../../runtime/environment";
import { knownColor } from "../catalog/palette";
import { findPrint, type PrintRow, toOwnerPrint } from "./custom-prints";
import { setUpCarrier } from "./set-up-carrier";

async function toColumns(
  container: MedusaContainer,
  change: CustomPrintChange,
): Promise<Partial<PrintRow>> {
  const { price, description, image_url, color, ...same } = change;
  return {
    ...same,
    ...(change.is_private === false && { open_until: null }),
    ...(color !== undefined && { color: await knownColor(container, color, "color") }),
    ...(price !== undefined && { cents: toCents(price) }),
    ...(description !== undefined && { description: description ?? "" }),
    ...(image_url !== undefined && { image_url: image_url && storedUrl(image_url) }),
  };
}

export async function changeCustomPrint(
  container: MedusaContainer,
  id: string | number | undefined,
  change: CustomPrintChange,
): Promise<OwnerCustomPrint> {
  const row = await findPrint(container, id);
  const prints = container.resolve(CUSTOM_PRINT_MODULE);
  const columns = await toColumns(container, change);
  return toOwnerPrint(await prints.updateCustomPrints({ ...columns, id: row.id }));
}

const newKey = (): string => randomBytes(16).toString("base64url");

export async function addCustomPrint(
  container: MedusaContainer,
  { request_id, ...body }: NewCustomPrint,
): Promise<OwnerCustomPrint> {
  await setUpCarrier(container);
  const prints = container.resolve(CUSTOM_PRINT_MODULE);
  const request = { scope: "custom print", request_id, body };
  const id = generateEntityId(undefined, "cprint");
  const outcome = { id, summary: `"${body.name}" was added, at ${formatRand(body.price)}.` };
  const columns = await toColumns(container, body);
  const added = await writeOnce(prints, { request, outcome }, (context) =>
    prints.createCustomPrints({ ...columns, id, key: newKey() }, context),
  );
  const [row] = await prints.listCustomPrints({ id: added });
  return toOwnerPrint(await findPrint(container, row?.number));
}

/** A quote has one print, whose `request_id` is the quote's id. The carrier must be set up. */
export async function saveQuotePrint(
  container: MedusaContainer,
  quote_id: string,
  change: CustomPrintChange,
): Promise<void> {
  const prints = container.resolve(CUSTOM_PRINT_MODULE);
  const [first] = await prints.listCustomPrints({ request_id: quote_id });
  const columns = { ...(await toColumns(container, change)), quote_id };
  await (first
    ? prints.updateCustomPrints({ ...columns, id: first.id })
    : prints.createCustomPrints({ ...columns, key: newKey(), request_id: quote_id }));
}

/** Long enough for the old site's customers to use the links that they were sent. */
const OPEN_FOR_MS = 90 * DAY_MS;

export const oldPrintMark = (number: number): string => `old site ${number}`;

/** Under its own number, which must be free. The shop counts on from the highest. */
export async function addOldPrint(
  container: MedusaContainer,
  number: number,
  print: CustomPrintChange,
  created_at = new Date(),
): Promise<void> {
  await setUpCarrier(container);
  await selectRows(
    container,
    "select setval('custom_print_number_seq', greatest(:number, last_value)) from custom_print_number_seq",
    { number },
  );
  await container.resolve(CUSTOM_PRINT_MODULE).createCustomPrints({
    open_until: new Date(Date.now() + OPEN_FOR_MS),
    ...(await toColumns(container, print)),
    ...{ number, created_at, key: newKey(), request_id: oldPrintMark(number) },
  });
}

/** Its link stops working, and its number is not given out again. Its orders are untouched. */
export async function deleteCustomPrint(
  container: MedusaContainer,
  id: string | number | undefined,
): Promise<number> {
  const row = await findPrint(container, id);
  await container.resolve(CUSTOM_PRINT_MODULE).softDeleteCustomPrints(row.id);
  return row.number;
}
