import { createWriteStream } from "node:fs";
import { mkdir, readFile } from "node:fs/promises";
import { dirname } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import * as s3 from "@aws-sdk/client-s3";
import { Upload } from "@aws-sdk/lib-storage";
import { messageOf } from "../../bootstrap/report.mjs";
import type { Settings } from "../settings.ts";
import type { Storage } from "./storage.ts";

/** S3 takes 10 000 parts, so this allows for 160 GB. */
const PART_BYTES = 16 * 2 ** 20;

export interface Bucket extends Pick<Storage, "title" | "remove"> {
  list(prefix: string): ReturnType<Storage["list"]>;
  /** Null if there is no such object. */
  read(key: string): Promise<Readable | null>;
  /** A stream goes in parts, each of which can be sent again. The object appears only when whole. */
  write(key: string, body: Buffer | Readable): Promise<void>;
}

/** The bucket of the settings whose names start with `group`. */
export function openBucket(settings: Settings, group: "S3" | "BACKUP_S3"): Bucket {
  const Bucket = settings[`${group}_BUCKET`];
  const endpoint = settings[`${group}_ENDPOINT`];
  const client = new s3.S3Client({
    region: settings[`${group}_REGION`],
    endpoint,
    forcePathStyle: endpoint !== undefined,
    credentials: {
      accessKeyId: settings[`${group}_ACCESS_KEY_ID`] ?? "",
      secretAccessKey: settings[`${group}_SECRET_ACCESS_KEY`] ?? "",
    },
    // Not every S3-compatible server knows the newer checksums.
    requestChecksumCalculation: "WHEN_REQUIRED",
    responseChecksumValidation: "WHEN_REQUIRED",
    requestHandler: { connectionTimeout: 10_000, socketTimeout: 60_000 },
  });
  return {
    title: `the bucket ${Bucket}`,
    async list(Prefix) {
      const objects: s3._Object[] = [];
      for await (const page of s3.paginateListObjectsV2({ client }, { Bucket, Prefix })) {
        objects.push(...(page.Contents ?? []));
      }
      return objects.map(({ Key = "", Size = 0 }) => ({ key: Key, bytes: Size }));
    },
    async read(Key) {
      try {
        const { Body } = await client.send(new s3.GetObjectCommand({ Bucket, Key }));
        return Body instanceof Readable ? Body : null;
      } catch (error) {
        if (error instanceof s3.NoSuchKey) return null;
        throw error;
      }
    },
    async write(Key, Body) {
      const params = { Bucket, Key, Body };
      await new Upload({ client, params, partSize: PART_BYTES, queueSize: 1 }).done();
    },
    async remove(Key) {
      const { DeleteMarker } = await client.send(new s3.DeleteObjectCommand({ Bucket, Key }));
      if (!DeleteMarker) return;
      try {
        const page = await client.send(new s3.ListObjectVersionsCommand({ Bucket, Prefix: Key }));
        const listed = [...(page.Versions ?? []), ...(page.DeleteMarkers ?? [])];
        for (const { VersionId } of listed.filter((version) => version.Key === Key)) {
          await client.send(new s3.DeleteObjectCommand({ Bucket, Key, VersionId }));
        }
      } catch (cause) {
        const need = "it keeps versions, which the key must be allowed to list and delete";
        throw new Error(`${need}: ${messageOf(cause)}`, { cause });
      }
    },
  };
}

/** The bucket may hold other things, such as copies of the backups themselves. */
const PREFIXES = ["public/", "private/"];

/** A key becomes a path, so it must name a file inside the folder. */
const isPath = (key: string): boolean => key.split("/").every((part) => !/^\.{0,2}$/.test(part));

export function bucketStorage(settings: Settings): Storage {
  const bucket = openBucket(settings, "S3");
  return {
    title: bucket.title,
    async list() {
      const lists = await Promise.all(PREFIXES.map((prefix) => bucket.list(prefix)));
      return lists.flat().filter(({ key }) => isPath(key));
    },
    async get(key, toFile) {
      const body = await bucket.read(key);
      if (!body) return;
      await mkdir(dirname(toFile), { recursive: true });
      await pipeline(body, createWriteStream(toFile));
    },
    put: async (key, fromFile) => bucket.write(key, await readFile(fromFile)),
    remove: (key) => bucket.remove(key),
  };
}
