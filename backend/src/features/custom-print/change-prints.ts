import { randomBytes } from "node:crypto";
import type {
  CustomPrintChange,
  NewCustomPrint,
  OwnerCustomPrint,
} from "@lbl/domain/custom-print/owner-schemas";
import { formatRand, toCents } from "@lbl/domain/values/rand";
import type { MedusaContainer } from "@medusajs/framework/types";
import { generateEntityId } from "@medusajs/framework/utils";
import { writeOnce } from "../../medusa/write-once";
import { CUSTOM_PRINT_MODULE } from "../../modules/custom-print";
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

/** Its link stops working, and its number is not given out again. Its orders are untouched. */
export async function deleteCustomPrint(
  container: MedusaContainer,
  id: string | number | undefined,
): Promise<number> {
  const row = await findPrint(container, id);
  await container.resolve(CUSTOM_PRINT_MODULE).softDeleteCustomPrints(row.id);
  return row.number;
}
