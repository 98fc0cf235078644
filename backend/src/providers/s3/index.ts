import { basename } from "node:path";
import type { Readable } from "node:stream";
import { DeleteObjectCommand, ListObjectVersionsCommand, type S3Client } from "@aws-sdk/client-s3";
import type { FileTypes, IFileProvider } from "@medusajs/framework/types";
import { ModuleProvider, Modules } from "@medusajs/framework/utils";
import { clientOf, MedusaS3 } from "../../medusa/s3-provider";
import { environment, publicUrl } from "../../runtime/environment";

type FileKey = Pick<FileTypes.ProviderGetFileDTO, "fileKey">;
type NewFile = Pick<FileTypes.ProviderUploadFileDTO, "filename" | "access">;
type Upload = Awaited<ReturnType<IFileProvider["getUploadStream"]>>;

const PRIVATE = "private-";

/** The path that the file would have under DATA_DIR/uploads. */
function inBucket({ fileKey }: FileKey): FileKey {
  return { fileKey: `${fileKey.startsWith(PRIVATE) ? "private" : "public"}/${fileKey}` };
}

/** The time comes first, so that no name can make a public file look private, or the reverse. */
function named<File extends NewFile>(file: File): File {
  const name = `${file.access === "public" ? "" : PRIVATE}${Date.now()}-${basename(file.filename)}`;
  return { ...file, filename: inBucket({ fileKey: name }).fileKey };
}

function stored(path: string): FileTypes.ProviderFileResultDTO {
  const key = basename(path);
  return { key, url: publicUrl(`/media/${encodeURIComponent(key)}`) };
}

/** A bucket that keeps versions, as Backblaze B2 always does, only hides a deleted file. */
async function deleteForGood(client: S3Client, Key: string): Promise<void> {
  const Bucket = environment().S3_BUCKET;
  const { DeleteMarker: isHidden } = await client.send(new DeleteObjectCommand({ Bucket, Key }));
  for (let more = true; more;) {
    const page = await client
      .send(new ListObjectVersionsCommand({ Bucket, Prefix: Key }))
      .catch((error: unknown) => {
        // A bucket without versions may not know this call, or not allow it.
        if (isHidden) throw error;
      });
    // The markers go last, so that the file never shows again.
    const listed = [...(page?.Versions ?? []), ...(page?.DeleteMarkers ?? [])];
    const versions = listed.filter((version) => version.Key === Key);
    for (const { VersionId } of versions) {
      await client.send(new DeleteObjectCommand({ Bucket, Key, VersionId }));
    }
    more = versions.length > 0 && page?.IsTruncated === true;
  }
}

/**
 * Medusa's S3 provider, with the ids and the layout of its local one, so that files can move between
 * a disk and a bucket. It asks for no public access to anything: `/media` serves the pictures.
 */
class ShopS3 extends MedusaS3 {
  static identifier = "shop-s3";

  constructor(container: unknown) {
    const env = environment();
    super(container, {
      bucket: env.S3_BUCKET,
      region: env.S3_REGION,
      endpoint: env.S3_ENDPOINT,
      access_key_id: env.S3_ACCESS_KEY_ID,
      secret_access_key: env.S3_SECRET_ACCESS_KEY,
      acl: false,
      cache_control: "private",
      additional_client_config: {
        forcePathStyle: Boolean(env.S3_ENDPOINT),
        // Many S3-compatible servers refuse the checksums that the client would add.
        requestChecksumCalculation: "WHEN_REQUIRED",
        responseChecksumValidation: "WHEN_REQUIRED",
        requestHandler: { connectionTimeout: 5000, socketTimeout: 60_000 },
      },
    });
  }

  override async upload(
    file: FileTypes.ProviderUploadFileDTO,
  ): Promise<FileTypes.ProviderFileResultDTO> {
    return stored((await super.upload(named(file))).key);
  }

  override async getUploadStream(file: FileTypes.ProviderUploadStreamDTO): Promise<Upload> {
    const { writeStream, promise, fileKey } = await super.getUploadStream(named(file));
    const result = stored(fileKey);
    const done = promise.then(() => result);
    // A writer would otherwise wait for ever on a stream that nothing reads any more.
    done.catch((error: Error) => writeStream.on("error", () => undefined).destroy(error));
    return { writeStream, promise: done, url: result.url, fileKey: result.key };
  }

  /** Medusa's only logs a failure, and a file that was to be erased would stay. */
  override async delete(files: FileKey | FileKey[]): Promise<void> {
    for (const file of [files].flat()) {
      await deleteForGood(clientOf(this), inBucket(file).fileKey);
    }
  }

  override getAsBuffer(file: FileKey): Promise<Buffer> {
    return super.getAsBuffer(inBucket(file));
  }

  override getDownloadStream(file: FileKey): Promise<Readable> {
    return super.getDownloadStream(inBucket(file));
  }

  /** The bucket's own address may be one that only the shop can reach. */
  override getPresignedDownloadUrl({ fileKey }: FileKey): Promise<string> {
    return Promise.resolve(stored(fileKey).url);
  }

  /** Browsers upload through the shop, so that the bucket need not be open to them. */
  override getPresignedUploadUrl({ filename }: NewFile): Promise<FileTypes.ProviderFileResultDTO> {
    return Promise.resolve({ url: "/admin/uploads", key: filename });
  }
}

export default ModuleProvider(Modules.FILE, { services: [ShopS3] });
