import { createWriteStream } from "node:fs";
import { mkdir, readFile } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import * as s3 from "@aws-sdk/client-s3";
import { messageOf } from "../../bootstrap/report.mjs";
import type { Settings } from "../settings.ts";
import type { Storage } from "./storage.ts";

/** The bucket may hold other things, such as copies of the backups themselves. */
const PREFIXES = ["public/", "private/"];

/** A key becomes a path, so it must name a file inside the folder. */
const isPath = (key: string): boolean => key.split("/").every((part) => !/^\.{0,2}$/.test(part));

export function bucketStorage(settings: Settings): Storage {
  const { S3_BUCKET: Bucket, S3_ACCESS_KEY_ID = "", S3_SECRET_ACCESS_KEY = "" } = settings;
  const client = new s3.S3Client({
    region: settings.S3_REGION,
    endpoint: settings.S3_ENDPOINT,
    forcePathStyle: settings.S3_ENDPOINT !== undefined,
    credentials: { accessKeyId: S3_ACCESS_KEY_ID, secretAccessKey: S3_SECRET_ACCESS_KEY },
    // Not every S3-compatible server knows the newer checksums.
    requestChecksumCalculation: "WHEN_REQUIRED",
    responseChecksumValidation: "WHEN_REQUIRED",
    requestHandler: { connectionTimeout: 10_000, socketTimeout: 60_000 },
  });
  return {
    title: `the bucket ${Bucket}`,
    async list() {
      const objects: s3._Object[] = [];
      for (const Prefix of PREFIXES) {
        for await (const page of s3.paginateListObjectsV2({ client }, { Bucket, Prefix })) {
          objects.push(...(page.Contents ?? []));
        }
      }
      return objects
        .map(({ Key = "", Size = 0 }) => ({ key: Key, bytes: Size }))
        .filter(({ key }) => isPath(key));
    },
    async get(Key, toFile) {
      try {
        const { Body } = await client.send(new s3.GetObjectCommand({ Bucket, Key }));
        await mkdir(dirname(toFile), { recursive: true });
        await pipeline(Body?.transformToWebStream() ?? [], createWriteStream(toFile));
      } catch (error) {
        if (!(error instanceof s3.NoSuchKey)) throw error;
      }
    },
    async put(Key, fromFile) {
      // Read whole, as the client cannot send a stream again after a failure.
      await client.send(new s3.PutObjectCommand({ Bucket, Key, Body: await readFile(fromFile) }));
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
