import { type Environment, parseEnvironment } from "@lbl/domain/platform/environment";

export type Settings = Environment & { BACKEND_URL: string };

export function readSettings(raw: Record<string, string | undefined>): Settings {
  const backend = URL.parse(raw.BACKEND_URL ?? "");
  if (backend?.protocol !== "http:") {
    throw new Error("BACKEND_URL must be Medusa's address, starting with http://.");
  }
  return { ...parseEnvironment(raw), BACKEND_URL: backend.origin };
}
