import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { freePort } from "../../launcher/src/ports.ts";
import { scratchFolder } from "./launch.ts";
import { loopbackServer } from "./loopback-server.ts";
import { findProgram } from "./programs.ts";

/** rclone's S3 server, which checks signatures. The bucket's objects are the files in `folder`. */
export async function startS3() {
  const port = await freePort();
  const env = {
    S3_ENDPOINT: `http://127.0.0.1:${port}`,
    S3_BUCKET: "shop",
    S3_ACCESS_KEY_ID: "test-access-key",
    S3_SECRET_ACCESS_KEY: "test-secret-access-key",
  };
  const home = scratchFolder();
  const folder = join(home, "data", env.S3_BUCKET);
  mkdirSync(folder, { recursive: true });
  const args = [
    ...["serve", "s3", "data", `--addr=127.0.0.1:${port}`, "--dir-cache-time=0"],
    `--auth-key=${env.S3_ACCESS_KEY_ID},${env.S3_SECRET_ACCESS_KEY}`,
  ];
  const server = await loopbackServer(await findProgram("rclone"), args, port, home);
  return { ...server, env, folder };
}
