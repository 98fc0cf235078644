import { LIMITS } from "@lbl/domain/values/limits";
import { useNavigate } from "@tanstack/react-router";
import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { textParam } from "../../browser/search-params.ts";
import { Icon } from "../../ui/icon.tsx";
import { TYPING_PAUSE_MS } from "./queries.ts";

/** Keeps `q` in the URL as the shopper types. Without script it is an ordinary form. */
export function SearchBox({ q, category }: { q?: string; category?: string }): ReactNode {
  const navigate = useNavigate();
  const input = useRef<HTMLInputElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  // What this box last put in the URL, to tell its own changes from Back's.
  const sent = useRef(q);

  const search = (): void => {
    clearTimeout(timer.current);
    const typed = textParam(input.current?.value);
    if (typed === sent.current) return;
    // One history entry for a search, however many letters it took.
    const replace = sent.current !== undefined;
    sent.current = typed;
    void navigate({
      to: ".",
      search: (before) => ({ ...before, q: typed, page: undefined }),
      replace,
      resetScroll: false,
    });
  };

  const catchUp = useEffectEvent(search);
  useEffect(() => {
    // The shopper may have typed before the page's script ran.
    catchUp();
    return () => {
      clearTimeout(timer.current);
    };
  }, []);

  useEffect(() => {
    if (q === sent.current || !input.current) return;
    sent.current = q;
    input.current.value = q ?? "";
  }, [q]);

  return (
    <form
      role="search"
      className="relative w-full sm:w-80"
      onSubmit={(event) => {
        event.preventDefault();
        search();
      }}
    >
      <Icon
        name="search"
        className="pointer-events-none absolute top-3.5 left-4 size-5 text-muted"
      />
      <input
        ref={input}
        type="search"
        name="q"
        aria-label="Search products"
        placeholder="Search products..."
        defaultValue={q}
        maxLength={LIMITS.search}
        autoComplete="off"
        className="control rounded-full pl-11"
        onChange={() => {
          clearTimeout(timer.current);
          timer.current = setTimeout(search, TYPING_PAUSE_MS);
        }}
      />
      {category && <input type="hidden" name="category" value={category} />}
    </form>
  );
}
