import { ShopError } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { ContainerRegistrationKeys } from "@medusajs/framework/utils";
import { forgetRequests } from "../../runtime/requests";
import { clearUploads } from "./clear-uploads";
import { FILES_STILL_NEEDED, ordersNeedingFiles } from "./needed-files";
import { messageKeyOf } from "./queue-quote-email";
import { lookUpQuote } from "./quotes";

/** Removes a request for good, with its story, its e-mails and the files that no other request uses. */
export async function eraseQuote(container: MedusaContainer, id: string): Promise<void> {
  const database = container.resolve(ContainerRegistrationKeys.PG_CONNECTION);
  const files = await database.transaction(async (transaction) => {
    const removed = await transaction("quote_file")
      .where({ quote_id: id })
      .delete<{ upload_id: string }[]>("upload_id");
    await transaction("quote").where({ id }).delete();
    await transaction("outbox_message").whereRaw("starts_with(key, ?)", messageKeyOf(id)).delete();
    await forgetRequests(transaction, [id]);
    return removed;
  });
  await clearUploads(
    container,
    files.map(({ upload_id }) => upload_id),
  );
}

/** The owner's Delete. */
export async function deleteQuote(container: MedusaContainer, quote_id: string): Promise<void> {
  const [reference] = await ordersNeedingFiles(container, { quote_id });
  if (reference) {
    throw new ShopError("not_allowed", `Nothing was deleted. ${reference}: ${FILES_STILL_NEEDED}`);
  }
  const { quote } = (await lookUpQuote(container, quote_id)) ?? {};
  if (quote?.status === "accepted") {
    const message = `Nothing was deleted. ${quote.orders[0]?.reference} is not paid in full, and this is the record of what was agreed.`;
    throw new ShopError("not_allowed", message);
  }
  await eraseQuote(container, quote_id);
}
