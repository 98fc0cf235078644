import type { Answer } from "@lbl/domain/api/calls";
import { picturePath } from "@lbl/domain/catalog/picture-path";
import { type ReactNode, useSyncExternalStore } from "react";
import { storedName } from "../catalog/picture";

const CHANGED = "shop-logo";

let address: string | undefined;

/** From the shop's public facts, since the login page shows it too. It becomes the tab's icon. */
export async function loadLogo(): Promise<void> {
  // Safe: the tests hold the route's answer to its schema.
  const shop = (await fetch("/shop.json")
    .then((reply) => reply.json())
    .catch(() => ({}))) as Partial<Answer<"GET /shop.json">>;
  const name = storedName(shop.website?.logo);
  address = name ? picturePath(name, "logo.png") : undefined;
  document.querySelector("link[rel=icon]")?.setAttribute("href", address ?? "/favicon.svg");
  window.dispatchEvent(new Event(CHANGED));
}

function subscribe(onChange: () => void): () => void {
  window.addEventListener(CHANGED, onChange);
  return () => window.removeEventListener(CHANGED, onChange);
}

export function ShopLogo({ className }: { className: string }): ReactNode {
  const src = useSyncExternalStore(subscribe, () => address);
  return (
    src && <img src={src} alt="" className={`w-auto rounded-md object-contain ${className}`} />
  );
}
