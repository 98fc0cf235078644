import { randomBytes } from "node:crypto";
import type {
  CustomPrintChange,
  NewCustomPrint,
  OwnerCustomPrint,
} from "@lbl/domain/api/owner-custom-print";
import { toCents } from "@lbl/domain/money";
import type { MedusaContainer } from "@medusajs/framework/types";
import { CUSTOM_PRINT_MODULE } from "../../modules/custom-print";
import { findPrint, type PrintRow, toOwnerPrint } from "../../queries/custom-prints";
import { storedUrl } from "../../runtime/environment";
import { setUpCarrier } from "./set-up-carrier";

function toColumns(change: CustomPrintChange): Partial<PrintRow> {
  const { price, description, image_url, ...same } = change;
  return {
    ...same,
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
  return toOwnerPrint(await prints.updateCustomPrints({ ...toColumns(change), id: row.id }));
}

/**
 * A repeated `request_id` makes no second print: the first one gets the contents sent last.
 * It may take the shop's lock, so it cannot be called under it.
 */
export async function addCustomPrint(
  container: MedusaContainer,
  { request_id, ...input }: NewCustomPrint,
): Promise<OwnerCustomPrint> {
  await setUpCarrier(container);
  const prints = container.resolve(CUSTOM_PRINT_MODULE);
  const repeat = async (): Promise<OwnerCustomPrint | undefined> => {
    const [first] = request_id ? await prints.listCustomPrints({ request_id }) : [];
    return first && changeCustomPrint(container, first.number, input);
  };
  const add = async (): Promise<OwnerCustomPrint> => {
    const key = randomBytes(16).toString("base64url");
    return toOwnerPrint(await prints.createCustomPrints({ ...toColumns(input), key, request_id }));
  };
  try {
    return (await repeat()) ?? (await add());
  } catch (error) {
    const madeMeanwhile = await repeat();
    if (!madeMeanwhile) throw error;
    return madeMeanwhile;
  }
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
