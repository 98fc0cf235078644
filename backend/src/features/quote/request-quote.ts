import { requestWebhook } from "@lbl/domain/messages/quote-webhooks";
import type { GalleryCopy, TakeDownRequest } from "@lbl/domain/quote/owner-schemas";
import type { QuoteRequest } from "@lbl/domain/quote/schemas";
import { foldText } from "@lbl/domain/values/folded-text";
import type { Knex } from "@medusajs/framework/mikro-orm/knex";
import type { MedusaContainer } from "@medusajs/framework/types";
import { generateEntityId } from "@medusajs/framework/utils";
import { enqueue } from "../../modules/outbox/queue";
import { webhookMessages } from "../../modules/outbox/webhook-message";
import { currentTime } from "../../runtime/clock";
import { poolOf } from "../../runtime/database";
import { findRepeat, recordRequest } from "../../runtime/requests";
import { findGalleryModel } from "../gallery/gallery";
import { addFiles, checkFiles } from "./attach-files";
import { digest, queueQuoteEmail } from "./queue-quote-email";

function searchText(contact: { phone?: string }, more: (string | undefined)[] = []): string {
  return foldText(
    [...Object.values(contact), ...more, contact.phone?.replace("+27", "0")].join(" "),
  );
}

async function queueWebhooks(
  transaction: Knex,
  id: string,
  by: "customer" | "owner",
): Promise<void> {
  const webhook = requestWebhook(id, by, currentTime().toISOString());
  await enqueue(transaction, await webhookMessages(transaction, [webhook]));
}

async function copyOfModel(container: MedusaContainer, modelId: string): Promise<GalleryCopy> {
  const { id, title, link, designer, licence } = await findGalleryModel(container, modelId);
  return { id, title, link, designer, licence };
}

/** It names nobody, as anyone can send a `request_id`. */
function describeRequest(files: number): string {
  const attached = files === 0 ? "" : `, with ${files === 1 ? "1 file" : `${files} files`}`;
  return `We have your request as you first sent it${attached}.`;
}

/** Stores a request with its e-mails, all or nothing, and gives its id. A repeat gets the same id. */
export async function requestQuote(
  container: MedusaContainer,
  { request_id, ...body }: QuoteRequest,
): Promise<string> {
  const request = { scope: "quote", request_id, body };
  const repeated = await findRepeat(container, request);
  if (repeated) return repeated;
  const { uploads = [], gallery_model_id, ...contact } = body;
  const model = gallery_model_id ? await copyOfModel(container, gallery_model_id) : null;
  const files = await checkFiles(container, uploads);
  const row = {
    ...contact,
    id: generateEntityId(undefined, "quote"),
    fingerprint: digest([contact, uploads, gallery_model_id]),
    gallery_model: model,
    created_at: currentTime(),
    search_text: searchText(contact, [model?.title, ...files.map(({ upload }) => upload.name)]),
  };

  // Plain SQL, because the outbox is another module's and a repeat must wait for the first.
  return poolOf(container).transaction(async (transaction) => {
    const [stored] = await transaction("quote")
      .insert(row)
      .onConflict(transaction.raw("(fingerprint) where deleted_at is null"))
      .merge(["fingerprint"])
      .returning<{ id: string }[]>("id");
    const outcome = { id: stored?.id ?? row.id, summary: describeRequest(files.length) };
    await recordRequest(transaction, request, outcome);
    if (outcome.id !== row.id) return outcome.id;

    await addFiles(transaction, row.id, files);
    await queueWebhooks(transaction, row.id, "customer");
    const news = { kind: "quote_requested", quote_id: row.id } as const;
    await queueQuoteEmail(transaction, ["owner", "buyer"], news);
    return row.id;
  });
}

/** For a request that came by phone. Nobody is e-mailed. */
export function takeDownQuote(
  container: MedusaContainer,
  { request_id, ...body }: TakeDownRequest,
): Promise<string> {
  const id = generateEntityId(undefined, "quote");
  const outcome = { id, summary: `A request from ${body.name} was added.` };
  return poolOf(container).transaction(async (transaction) => {
    const repeated = await recordRequest(
      transaction,
      { scope: "take down", request_id, body },
      outcome,
    );
    if (repeated) return repeated;
    const given = {
      phone: body.phone || null,
      message: body.message?.length ? body.message : null,
    };
    await transaction("quote").insert({ ...body, ...given, id, search_text: searchText(body) });
    await queueWebhooks(transaction, id, "owner");
    return id;
  });
}
