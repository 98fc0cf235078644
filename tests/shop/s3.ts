import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { TOOLS_DIR } from "../../launcher/bootstrap/paths.mjs";
import { findOnPath, obtainTool } from "../../launcher/bootstrap/tool.mjs";
import { freePort } from "../../launcher/src/ports.ts";
import { scratchFolder } from "./launch.ts";
import { loopbackServer } from "./loopback-server.ts";

function findRclone(): Promise<string> {
  return obtainTool({
    title: "rclone 1.65 or later",
    installed: findOnPath("rclone"),
    suits(program) {
      const { stdout } = spawnSync(program, ["version"], { encoding: "utf8" });
      return Number(/rclone v1\.(\d+)/.exec(stdout)?.[1]) >= 65;
    },
    home: join(TOOLS_DIR, "rclone"),
    conda: { spec: "rclone", program: "bin/rclone" },
    npm: null,
    advice: "Install it, or install micromamba.",
  });
}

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
  return { ...(await loopbackServer(await findRclone(), args, port, home)), env, folder };
}
