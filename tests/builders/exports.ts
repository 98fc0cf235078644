import { expect } from "vitest";
import { type Api, ok } from "./client.ts";

export async function exportLinks(api: Api): Promise<string[]> {
  const { notifications } = await ok(api.admin.get("/admin/notifications?channel=feed&limit=999"));
  return notifications.flatMap(({ data }) => (data.file ? [new URL(data.file.url).pathname] : []));
}

/** Presses one of Medusa's Export buttons, and gives the path that its notification links to. */
export async function anExport(api: Api, list: string, query = ""): Promise<string> {
  const earlier = await exportLinks(api);
  const added = async () => (await exportLinks(api)).find((link) => !earlier.includes(link));
  await ok(api.admin.post(`/admin/${list}/export?${query}`));
  await expect.poll(added, { timeout: 30_000 }).toBeDefined();
  return (await added())!;
}
