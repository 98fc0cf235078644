import { Navigate, useRouterState } from "@tanstack/react-router";
import { type ReactNode, useState } from "react";
import { Icon } from "../../ui/icon.tsx";
import { onDemand } from "../../ui/on-demand.tsx";

const SearchDialog = onDemand(
  async () => (await import("../catalog/search-dialog.tsx")).SearchDialog,
  <Navigate to="/products" />,
);

/** Without script it leads to the products, which have a box of their own. */
export function SearchLink(): ReactNode {
  // It closes when the page changes, as it does on Back.
  const page = useRouterState({ select: ({ location }) => location.href });
  const [openOn, setOpenOn] = useState<string>();
  if (openOn !== undefined && openOn !== page) setOpenOn(undefined);
  return (
    <>
      <a
        href="/products"
        aria-label="Search"
        className="icon-button shrink-0"
        onClick={(event) => {
          event.preventDefault();
          setOpenOn(page);
        }}
      >
        <Icon name="search" className="size-6" />
      </a>
      {openOn === page && <SearchDialog onClose={() => setOpenOn(undefined)} />}
    </>
  );
}
