import { randomUUID } from "node:crypto";
import type { MedusaContainer } from "@medusajs/framework/types";
import { uploadFilesWorkflow } from "@medusajs/medusa/core-flows";
import { refuseUnlessRoomFor } from "../../runtime/disk";
import { notePictures } from "./unused-pictures";

/** Keeps a finished WebP picture in public storage, and gives the path that it is served at. */
export async function storePicture(container: MedusaContainer, webp: Buffer): Promise<string> {
  await refuseUnlessRoomFor(webp.length);
  const file = {
    filename: `${randomUUID()}.webp`,
    mimeType: "image/webp",
    access: "public",
  } as const;
  const { result } = await uploadFilesWorkflow(container).run({
    input: { files: [{ ...file, content: webp.toString("base64") }] },
  });
  const name = result[0]?.id ?? "";
  await notePictures(container, [name]);
  return `/media/${name}`;
}
