import { useEffect } from "react";
import { useLocation } from "react-router-dom";

/** Opens a page at its top, or at its `#section`. The dashboard keeps the last page's position. */
export function useOpeningScroll(): void {
  const { hash } = useLocation();
  useEffect(() => {
    const section = hash ? document.getElementById(hash.slice(1)) : null;
    if (section) section.scrollIntoView();
    else document.querySelector("main")?.scrollTo({ top: 0 });
  }, [hash]);
}
