import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type SampleModel, stlOf } from "@lbl/demo/business/models";
import type { SampleQuote } from "@lbl/demo/business/sample-order";
import { fullName } from "@lbl/domain/order/order";
import { quotationRequest } from "@lbl/domain/quotation/owner-schemas";
import { quoteRequest } from "@lbl/domain/quote/schemas";
import type { MedusaContainer } from "@medusajs/framework/types";
import { measurePart } from "../../features/instant/parts";
import { sendQuotation } from "../../features/quotation/send-quotation";
import { addUpload } from "../../features/quote/add-upload";
import { findQuote } from "../../features/quote/quotes";
import { requestQuote } from "../../features/quote/request-quote";
import { selectRows } from "../../runtime/database";

async function upload(container: MedusaContainer, model: SampleModel): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), "sample-model-"));
  const [path, stl] = [join(folder, model.name), stlOf(model)];
  try {
    await writeFile(path, stl);
    return (await addUpload(container, { path, name: model.name, bytes: stl.length }, "sample")).id;
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** The id of each request's upload. It is measured as its quotation will want it, too. */
export async function uploadModels(
  container: MedusaContainer,
  quotes: SampleQuote[],
): Promise<Map<SampleQuote, string>> {
  const uploads = new Map<SampleQuote, string>();
  for (const quote of quotes) {
    const upload_id = await upload(container, quote.model);
    await measurePart(container, { ...quote.part, upload_id }, quote.model.name);
    uploads.set(quote, upload_id);
  }
  return uploads;
}

const ASKED = "select id from quote where message = :message";

/** Gives the request's id. A `request_id` would not do, as a second try's upload has another id. */
export async function askForQuote(
  container: MedusaContainer,
  { buyer, service, message, part }: SampleQuote,
  uploadId: string | undefined,
): Promise<string> {
  const [asked] = await selectRows<{ id: string }>(container, ASKED, { message });
  if (asked) return asked.id;
  const uploads = [{ ...part, id: uploadId }];
  const contact = { name: fullName(buyer), email: buyer.email, phone: buyer.phone };
  return requestQuote(container, quoteRequest.parse({ ...contact, service, message, uploads }));
}

export async function offerQuotation(
  container: MedusaContainer,
  id: string | undefined,
  { part, offer }: SampleQuote,
): Promise<void> {
  const { files } = await findQuote(container, id);
  const lines = files.map((file) => ({
    ...part,
    upload_id: file.id,
    unit_price: offer?.unit_price,
  }));
  const request = quotationRequest.parse({ ...offer, lines, request_id: "sample" });
  await sendQuotation(container, id, request);
}
