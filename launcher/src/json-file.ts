import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import type { z } from "zod";
import { Refusal } from "../bootstrap/report.mjs";

export interface JsonFile<T> {
  path: string;
  /** Null when there is no such file. */
  read(): T | null;
  /** Whole or not at all, and readable by this user alone. */
  write(value: T): T;
}

export function jsonFile<T>(path: string, schema: z.ZodType<T>): JsonFile<T> {
  return {
    path,
    read() {
      if (!existsSync(path)) return null;
      try {
        return schema.parse(JSON.parse(readFileSync(path, "utf8")));
      } catch (cause) {
        throw new Refusal(`${path} is damaged or cannot be read by this user.`, { cause });
      }
    },
    write(value) {
      const text = `${JSON.stringify(value, null, 2)}\n`;
      const draft = `${path}.${randomUUID()}.new`;
      writeFileSync(draft, text, { mode: 0o600, flush: true });
      renameSync(draft, path);
      return value;
    },
  };
}
