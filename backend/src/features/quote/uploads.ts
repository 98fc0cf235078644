import type { Measurement } from "@lbl/domain/mesh/measurement";
import type { FileKind } from "@lbl/domain/mesh/read/file-kind";
import { QUOTE_LIMITS } from "@lbl/domain/quote/limits";
import { ownerFilePath } from "@lbl/domain/quote/links";
import { ShopError } from "@lbl/domain/values/shop-error";
import type { ModelFile } from "@lbl/domain/workshop/schemas";
import type { MedusaContainer } from "@medusajs/framework/types";
import { selectRows } from "../../runtime/database";

export interface UploadRow {
  id: string;
  name: string;
  bytes: number;
  kind: FileKind;
  file_key: string;
  /** As it arrived, perhaps by an earlier method: ask `estimateUpload` for figures. */
  measurement: Measurement | null;
}

export function hasMesh({ measurement }: UploadRow): boolean {
  return Boolean(measurement?.triangles);
}

export const noModel = (): ShopError =>
  new ShopError("not_found", "This file has no model to show.");

/** For a query that calls its table `upload`. */
export const UNCLAIMED = `
  not exists (select from quote_file where upload_id = upload.id and deleted_at is null)
  and not exists (select from shop_order where upload_ids @> array[upload.id] and deleted_at is null)`;

export const UPLOAD_GONE = "We no longer have this file. Please upload it again.";

/** In the order of `ids`. One that has expired is left out, even before it is cleared. */
export function listUploads(container: MedusaContainer, ids: string[]): Promise<UploadRow[]> {
  return selectRows<UploadRow>(
    container,
    `select id, name, bytes, kind, file_key, measurement from quote_upload upload
     where id = any(:ids) and expired_at is null
       and not (${UNCLAIMED} and created_at < now() - make_interval(hours => :hours))
     order by array_position(:ids, id)`,
    { ids, hours: QUOTE_LIMITS.unclaimedHours },
  );
}

/** The names of those among them that are pictures, by id. */
export async function pictureNames(
  container: MedusaContainer,
  ids: string[],
): Promise<Map<string, string>> {
  const uploads = ids.length > 0 ? await listUploads(container, ids) : [];
  const pictures = uploads.filter(({ kind }) => kind === "jpeg" || kind === "png");
  return new Map(pictures.map(({ id, name }) => [id, name]));
}

export async function findUpload(container: MedusaContainer, id = ""): Promise<UploadRow> {
  const [upload] = await listUploads(container, [id]);
  if (!upload) throw new ShopError("not_found", UPLOAD_GONE);
  return upload;
}

/** For the owner only: an upload's id is a secret. One that has expired is named, so that it can be asked for again. */
export async function listUploadFiles(
  container: MedusaContainer,
  ids: string[],
): Promise<(ModelFile & { id: string })[]> {
  if (ids.length === 0) return [];
  const rows = await selectRows<{ id: string; name: string; is_expired: boolean }>(
    container,
    `select id, name, expired_at is not null as is_expired from quote_upload
     where id = any(:ids) order by array_position(:ids, id)`,
    { ids },
  );
  return rows.map(({ id, name, is_expired }) => ({
    id,
    name,
    url: ownerFilePath(id),
    ...(is_expired && { is_expired }),
  }));
}
