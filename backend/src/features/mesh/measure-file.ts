import { createWriteStream } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { Printing } from "@lbl/domain/mesh/options";
import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { selectRows } from "../../runtime/database";
import { withScratchFile } from "../../runtime/scratch";
import type { UploadRow } from "../quote/uploads";
import { type Finding, Measurer } from "./measurer";
import type { Task } from "./protocol";

const measurer = new Measurer(join(__dirname, "child.js"), {
  queue: 30,
  timeMs: 45_000,
  memoryBytes: 1024 ** 3,
  idleMs: 20_000,
});

/** For a file that has just arrived. */
export function measureFile(path: string, printing: Printing): Promise<Finding> {
  return measurer.measure({ path, printing });
}

/** Gives the measuring process a copy of a stored upload, or of the mesh that was made from it. */
export async function measureStored(
  container: MedusaContainer,
  { id, file_key }: UploadRow,
  task: Omit<Task, "path" | "packed">,
): Promise<Finding> {
  const select = <Row>(columns: string): Promise<Row[]> =>
    selectRows<Row>(
      container,
      `select ${columns} from quote_upload where id = :id and mesh is not null`,
      { id },
    );
  const packed = (await select("id")).length > 0;
  return withScratchFile((path) =>
    measurer.measure({ ...task, path, packed }, async () => {
      const [kept] = packed ? await select<{ mesh: string }>("mesh") : [];
      if (kept) return writeFile(path, kept.mesh, "base64");
      const stored = await container.resolve(Modules.FILE).getDownloadStream(file_key);
      await pipeline(stored, createWriteStream(path));
    }),
  );
}
