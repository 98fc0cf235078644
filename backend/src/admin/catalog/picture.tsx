import { modelPicturePath, ownPictureName, picturePath } from "@lbl/domain/catalog/picture-path";
import { Photo } from "@medusajs/icons";
import { clx } from "@medusajs/ui";
import type { ReactNode } from "react";

/** The dashboard may be open under another host name than the one in the shop's addresses. */
export function storedName(url: string | null | undefined): string | null {
  return ownPictureName(url?.replace(/^https?:\/\/[^/]+/, ""), "");
}

interface Props {
  url: string | null | undefined;
  /** In a form, not in a list. */
  large?: boolean;
}

/** A small copy from the shop's resizer. Like the shop, it shows no picture from elsewhere. */
export function Picture({ url, large }: Props): ReactNode {
  const name = storedName(url);
  const src = name ? picturePath(name, large ? "384.webp" : "96.webp") : modelPicturePath(url);
  return (
    <div
      className={clx(
        "bg-ui-bg-component text-ui-fg-muted flex shrink-0 items-center justify-center overflow-hidden",
        large ? "aspect-square w-full" : "size-10 rounded-md",
      )}
    >
      {src ? (
        <img src={src} alt="" loading="lazy" className="size-full object-cover" />
      ) : (
        <Photo aria-hidden />
      )}
    </div>
  );
}
