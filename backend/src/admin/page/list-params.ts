import { useSearchParams } from "react-router-dom";

/** Undefined or empty removes a parameter. */
export type ChangeParams = (changes: Record<string, string | undefined>) => void;

/** A list's search, filters and page, kept in the URL. Any change but paging returns to page one. */
export function useListParams(): [URLSearchParams, ChangeParams] {
  const [params, setParams] = useSearchParams();
  const change: ChangeParams = (changes) => {
    // A delayed search must not bring back the filters of the render that scheduled it.
    const next = new URLSearchParams(window.location.search);
    next.delete("offset");
    for (const [name, value] of Object.entries(changes)) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    setParams(next, { replace: true });
  };
  return [params, change];
}
