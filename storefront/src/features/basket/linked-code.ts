import { textParam } from "../../browser/search-params.ts";
import { toast } from "../../ui/toast.tsx";
import { storedCode } from "./basket-store.ts";

/** A link with `?code=` gives the basket that code, once: a reload after ordering must not bring it back. */
export function takeLinkedCode(): void {
  const url = new URL(location.href);
  const code = textParam(url.searchParams.get("code"), 40);
  if (!code) return;
  storedCode.set(code);
  url.searchParams.delete("code");
  history.replaceState(history.state, "", url);
  toast({
    title: `Code ${code} is with your cart`,
    description: "Your cart shows what it takes off.",
  });
}
