import { LIMITS } from "@lbl/domain/values/limits";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Link, useNavigate } from "@tanstack/react-router";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { explain } from "../../api/store-error.ts";
import { storeQuery } from "../../api/store.ts";
import { textParam } from "../../browser/search-params.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Picture } from "../../ui/picture.tsx";
import { FromPrice } from "./from-price.tsx";
import { TYPING_PAUSE_MS } from "./queries.ts";

const SUGGESTIONS = 5;

export function SearchDialog({ onClose }: { onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("");
  const [q, setQ] = useState<string>();
  useEffect(() => input.current?.focus(), []);
  useEffect(() => {
    const timer = setTimeout(() => setQ(textParam(typed)), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const { data, error, isPlaceholderData } = useQuery({
    ...storeQuery("GET /store/catalog/products", { query: { q, limit: SUGGESTIONS } }),
    enabled: q !== undefined,
    placeholderData: keepPreviousData,
  });
  const found = q ? data : undefined;
  const isNothing = found?.count === 0 && !isPlaceholderData;

  return (
    <Dialog isHigh title="Find a print" onClose={onClose}>
      <form
        role="search"
        onSubmit={(event) => {
          event.preventDefault();
          if (isNothing && q === textParam(typed)) return;
          onClose();
          void navigate({ to: "/products", search: { q: textParam(typed) } });
        }}
      >
        <input
          ref={input}
          type="search"
          aria-label="What are you looking for?"
          placeholder="Phone stand, keyring, vase..."
          maxLength={LIMITS.search}
          autoComplete="off"
          className="control rounded-full"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </form>
      <ul aria-label="Suggestions" className="mt-2">
        {found?.products.map((product) => (
          <li key={product.id}>
            <Link
              to="/products/$id"
              params={{ id: product.handle }}
              className="-mx-2 flex items-center gap-3 rounded-2xl p-2 hover:bg-sand"
              onClick={onClose}
            >
              <Picture
                url={product.images[0]?.url}
                alt=""
                size="thumb"
                className="w-14 rounded-xl"
              />
              <span className="min-w-0">
                <span className="block truncate font-bold">{product.title}</span>
                <FromPrice product={product} />
              </span>
            </Link>
          </li>
        ))}
      </ul>
      <p role="status" className="mt-2 text-muted">
        {error && explain(error)}
        {isNothing && (
          <>
            We have nothing like that yet.{" "}
            <Link to="/contact" className="link" onClick={onClose}>
              Ask us to print it
            </Link>
          </>
        )}
        {found && found.count > 0 && (
          <Link to="/products" search={{ q }} className="link inline-block py-2" onClick={onClose}>
            {found.count === 1 ? "See it in the shop" : `See all ${found.count} products`}
          </Link>
        )}
      </p>
    </Dialog>
  );
}
