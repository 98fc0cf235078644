import { type Estimate, findMaterial } from "@lbl/domain/mesh/estimate";
import { infillOf } from "@lbl/domain/mesh/quality";
import type { GalleryCopy } from "@lbl/domain/quote/owner-schemas";
import type { AttachedFile, QuoteRequest } from "@lbl/domain/quote/schemas";
import { foldText } from "@lbl/domain/values/folded-text";
import { invalidField, isShopError } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { ContainerRegistrationKeys, generateEntityId } from "@medusajs/framework/utils";
import { findRepeat, recordRequest } from "../../runtime/requests";
import { knownColor } from "../catalog/palette";
import { findGalleryModel } from "../gallery/gallery";
import { estimateUpload } from "../mesh/estimate";
import { readEstimatorSettings } from "../mesh/estimator";
import { digest, queueQuoteEmail } from "./queue-quote-email";
import { listUploads, UPLOAD_GONE, type UploadRow } from "./uploads";

interface Attached {
  upload: UploadRow;
  choices: Omit<AttachedFile, "id" | "color"> & { color: string | null };
  estimate: Estimate | null;
}

async function attach(
  container: MedusaContainer,
  { id, color, ...options }: AttachedFile,
  index: number,
): Promise<Attached> {
  const [upload] = await listUploads(container, [id]);
  if (!upload) throw invalidField(`uploads.${index}.id`, UPLOAD_GONE);
  const settings = await readEstimatorSettings(container);
  const { name: material } = findMaterial(options.material, settings, `uploads.${index}.material`);
  const known = await knownColor(container, color ?? null, `uploads.${index}.color`);
  // A full measuring queue must not cost the shop a customer.
  const estimate = await estimateUpload(container, upload, options).catch((error: unknown) => {
    if (isShopError(error)) return null;
    throw error;
  });
  return {
    upload,
    choices: { ...options, infill: infillOf(options), material, color: known },
    estimate,
  };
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
  const files: Attached[] = [];
  for (const [index, attachment] of uploads.entries()) {
    files.push(await attach(container, attachment, index));
  }
  const words = [
    ...Object.values(contact),
    model?.title,
    ...files.map(({ upload }) => upload.name),
  ];
  const row = {
    ...contact,
    id: generateEntityId(undefined, "quote"),
    fingerprint: digest([contact, uploads, gallery_model_id]),
    gallery_model: model,
    search_text: foldText([...words, contact.phone?.replace("+27", "0")].join(" ")),
  };

  // Plain SQL, because the outbox is another module's and a repeat must wait for the first.
  const database = container.resolve(ContainerRegistrationKeys.PG_CONNECTION);
  const id = await database.transaction(async (transaction) => {
    const [stored] = await transaction("quote")
      .insert(row)
      .onConflict(transaction.raw("(fingerprint) where deleted_at is null"))
      .merge(["fingerprint"])
      .returning<{ id: string }[]>("id");
    const outcome = { id: stored?.id ?? row.id, summary: describeRequest(files.length) };
    await recordRequest(transaction, request, outcome);
    if (outcome.id !== row.id) return outcome.id;

    for (const [position, { upload, choices, estimate }] of files.entries()) {
      const ids = { quote_id: row.id, upload_id: upload.id };
      const id = generateEntityId(undefined, "qfile");
      await transaction("quote_file").insert({ id, ...ids, position, choices, estimate });
    }
    const news = { kind: "quote_requested", quote_id: row.id } as const;
    await queueQuoteEmail(transaction, ["owner", "buyer"], news);
    return row.id;
  });
  return id;
}
