import { basename } from "node:path";
import { uploadsOf } from "@lbl/domain/line/line";
import { ShopError } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { SHOP_ORDER_MODULE } from "../../modules/shop-order";
import { issueDueInvoices } from "../books/issue-invoices";
import { eraseCustomPrintsOf } from "../custom-print/erase-prints";
import { changeOrder } from "../order/change-order";
import { listOrders } from "../order/orders";
import { clearUploads } from "../quote/clear-uploads";
import { eraseQuote } from "../quote/erase-quotes";
import { ordersOfPrints } from "../quote/needed-files";
import { eraseReviewsOf } from "../review/change-reviews";
import { eraseCorrespondence } from "./erase-correspondence";
import { eraseExports } from "./erase-exports";
import { eraseInMedusa } from "./erase-in-medusa";
import { eraseRepliesOf } from "./erase-replies";
import { everyId, idsOf, type Person } from "./person";
import { obstaclesOf } from "./personal-data";

/** The stored pictures of their private prints, unless another print or the gallery has one too. */
const OWN_PICTURES = `
  select distinct image_url as id from custom_print theirs
  where customer_email = :email and is_private and starts_with(image_url, '/media/')
    and not exists (select from custom_print
      where image_url = theirs.image_url and customer_email is distinct from :email)
    and not exists (select from gallery_model where image_url = theirs.image_url)`;

/** A file's name may hold theirs, and stays on the jobs of whoever ordered from their quote. */
async function eraseFileNames(container: MedusaContainer, email: string): Promise<void> {
  for (const { reference, print_id } of await ordersOfPrints(container, { email }))
    await changeOrder(container, reference, { type: "forgetFiles", print_id });
}

async function eraseCommissions(container: MedusaContainer, person: Person): Promise<void> {
  if (!person.email) return;
  await eraseFileNames(container, person.email);
  for (const image_url of await idsOf(container, person, OWN_PICTURES)) {
    const inCatalog = [
      ...(await everyId(container, "product_image", { url: { $like: `%${image_url}%` } })),
      ...(await everyId(container, "product_category", { metadata: { image_url } })),
    ];
    if (inCatalog.length === 0)
      await container.resolve(Modules.FILE).deleteFiles(basename(image_url));
  }
  await eraseCustomPrintsOf(container, person.email);
}

/** A colleague may have accepted their quotation. That order stays the colleague's, without the files. */
async function eraseRequests(container: MedusaContainer, person: Person): Promise<void> {
  for (const quote_id of person.quoteIds) {
    for (const { reference } of await listOrders(container, { quote_id })) {
      if (!person.orders.some((own) => own.reference === reference))
        await changeOrder(container, reference, { type: "forgetFiles" });
    }
    await eraseQuote(container, quote_id);
  }
}

/** An order with their address leads to those without one, and the named order to all the rest. */
function leadsLast({ orders, reference }: Person): Person["orders"] {
  return orders.toSorted(
    (a, b) =>
      Number(a.reference === reference) - Number(b.reference === reference) ||
      Number(Boolean(a.customer.email)) - Number(Boolean(b.customer.email)),
  );
}

/**
 * Removes a person's details and keeps the figures and the invoices. The orders go last, because
 * all else is found through them: if it is cut short, asking again finishes it.
 */
export async function eraseCustomer(container: MedusaContainer, person: Person): Promise<void> {
  for (const { reference, obstacle } of await obstaclesOf(container, person)) {
    if (obstacle)
      throw new ShopError("not_allowed", `Nothing was erased. ${reference}: ${obstacle}`);
  }
  // While there is still a name to put on one that is due.
  for (const order of person.orders) await issueDueInvoices(container, order);
  await eraseRepliesOf(container, person);
  await eraseReviewsOf(container, person.orders);
  await eraseCorrespondence(container, person);
  await eraseCommissions(container, person);
  await eraseRequests(container, person);
  await eraseInMedusa(container, person);
  await eraseExports(container);
  for (const { id, reference } of leadsLast(person)) {
    await container.resolve(SHOP_ORDER_MODULE).updateShopOrders({ id, visitor: null });
    await changeOrder(container, reference, { type: "eraseBuyer" });
  }
  // No order claims their pictures now. If this is cut short, the job that clears uploads finds them.
  const lines = person.orders.flatMap((order) => [...order.lines, ...order.removed_lines]);
  await clearUploads(container, lines.flatMap(uploadsOf));
}
