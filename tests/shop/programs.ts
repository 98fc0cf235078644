// Outside programs that tests run: the machine's own, or else conda-forge's.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { TOOLS_DIR } from "../../launcher/bootstrap/paths.mjs";
import { findOnPath, isExecutable, obtainTool } from "../../launcher/bootstrap/tool.mjs";

interface Program {
  title: string;
  /** What to ask a copy, and whether its answer will do. */
  args: string[];
  suits: (answer: string) => boolean;
  offPath?: string[];
}

const PROGRAMS = {
  "redis-server": {
    title: "Redis 7 or later",
    args: ["--version"],
    suits: (answer) => Number(/ v=(\d+)/.exec(answer)?.[1]) >= 7,
  },
  rclone: {
    title: "rclone 1.65 or later",
    args: ["version"],
    suits: (answer) => Number(/rclone v1\.(\d+)/.exec(answer)?.[1]) >= 65,
  },
  caddy: {
    title: "Caddy 2",
    args: ["version"],
    suits: (answer) => /^v?2\./.test(answer),
  },
  openssl: {
    title: "OpenSSL",
    args: ["version"],
    suits: (answer) => answer.startsWith("OpenSSL "),
  },
  // conda-forge's build gives its version as "dev". Docker's plugin runs by itself too.
  "docker-compose": {
    title: "Docker Compose 2 or later",
    args: ["config", "--help"],
    suits: (answer) => answer.includes("--format"),
    offPath: ["/usr/libexec/docker/cli-plugins/docker-compose"],
  },
} satisfies Record<string, Program>;

export function findProgram(name: keyof typeof PROGRAMS): Promise<string> {
  const { title, args, suits, offPath = [] }: Program = PROGRAMS[name];
  return obtainTool({
    title,
    installed: [...findOnPath(name), ...offPath.filter(isExecutable)],
    suits: (path) => suits(spawnSync(path, args, { encoding: "utf8" }).stdout ?? ""),
    home: join(TOOLS_DIR, name),
    conda: { spec: name, program: `bin/${name}` },
    npm: null,
    advice: `Put ${name} on PATH, or install micromamba.`,
  });
}
