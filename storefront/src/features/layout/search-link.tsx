import { Navigate } from "@tanstack/react-router";
import { type ReactNode, useState } from "react";
import { Icon } from "../../ui/icon.tsx";
import { onDemand } from "../../ui/on-demand.tsx";

const SearchDialog = onDemand(
  async () => (await import("../catalog/search-dialog.tsx")).SearchDialog,
  <Navigate to="/products" />,
);

/** Without script it leads to the products, which have a box of their own. */
export function SearchLink(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <a
        href="/products"
        aria-label="Search"
        className="icon-button shrink-0"
        onClick={(event) => {
          event.preventDefault();
          setOpen(true);
        }}
      >
        <Icon name="search" className="size-6" />
      </a>
      {isOpen && <SearchDialog onClose={() => setOpen(false)} />}
    </>
  );
}
