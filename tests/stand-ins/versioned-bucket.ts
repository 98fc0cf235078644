import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

/** Few, so that a file's versions take more than one page. */
const PAGE = 2;

const tag = (name: string, content: unknown) => `<${name}>${content}</${name}>`;

/** An S3 bucket where a plain delete only hides a file behind a marker: a version without a body. */
export async function startVersionedBucket() {
  const bucket = {
    /** Newest first. */
    versions: [] as { key: string; id: string; body?: Buffer }[],
    mayListVersions: true,
    env: {} as Record<string, string>,
    stop: () => server.close().closeAllConnections(),
  };

  const server = createServer(async (req, res) => {
    const { pathname, searchParams: query } = new URL(req.url!, "http://bucket");
    const key = decodeURIComponent(pathname.replace(/^\/shop\/?/, ""));
    const refuse = (status: number, code: string) =>
      res.writeHead(status).end(tag("Error", tag("Code", code) + tag("Message", code)));
    const latest = (name: string) => bucket.versions.find((version) => version.key === name);
    const listed = bucket.versions.filter((each) => each.key.startsWith(query.get("prefix") ?? ""));

    if (req.method === "PUT") {
      const body = await buffer(req);
      bucket.versions.unshift({ key, id: randomUUID(), body });
      res.end();
    } else if (req.method === "DELETE" && query.has("versionId")) {
      bucket.versions = bucket.versions.filter(({ id }) => id !== query.get("versionId"));
      res.writeHead(204).end();
    } else if (req.method === "DELETE") {
      bucket.versions.unshift({ key, id: randomUUID() });
      res.writeHead(204, { "x-amz-delete-marker": "true" }).end();
    } else if (query.has("versions")) {
      if (!bucket.mayListVersions) return refuse(403, "AccessDenied");
      const entries = listed
        .slice(0, PAGE)
        .map((each) =>
          tag(
            each.body ? "Version" : "DeleteMarker",
            tag("Key", each.key) + tag("VersionId", each.id),
          ),
        );
      res.end(
        tag("ListVersionsResult", tag("IsTruncated", listed.length > PAGE) + entries.join("")),
      );
    } else if (!key) {
      const entries = listed
        .filter((each) => each.body && each === latest(each.key))
        .map((each) => tag("Contents", tag("Key", each.key) + tag("Size", each.body!.length)));
      res.end(tag("ListBucketResult", entries.join("")));
    } else if (latest(key)?.body) res.end(latest(key)!.body);
    else refuse(404, "NoSuchKey");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  bucket.env = {
    S3_ENDPOINT: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    S3_BUCKET: "shop",
    S3_ACCESS_KEY_ID: "test-access-key",
    S3_SECRET_ACCESS_KEY: "test-secret-access-key",
  };
  return bucket;
}
