// Takes the place of Medusa's list of routes, so that each page is fetched when it is first opened.
import { type ComponentType, lazy, type ReactNode, Suspense } from "react";
import { useLocation } from "react-router-dom";
import { DialogHost } from "../page/dialog";
import { Loading } from "../page/loaded";
import { useOpeningScroll } from "../page/opening-scroll";

const PAGES = import.meta.glob<{ default: ComponentType }>("../routes/**/page.tsx");

function Opened({ children }: { children: ReactNode }): ReactNode {
  useOpeningScroll();
  return (
    <DialogHost>
      <Suspense fallback={<Loading />}>{children}</Suspense>
    </DialogHost>
  );
}

const routes = Object.entries(PAGES).map(([file, load]) => {
  const Page = lazy(load);
  // Another order's page keeps none of this one's state.
  const Component = (): ReactNode => (
    <Opened key={useLocation().pathname}>
      <Page />
    </Opened>
  );
  const path = file.slice("../routes".length, -"/page.tsx".length).replace(/\[(\w+)\]/g, ":$1");
  return { path, Component };
});

export default { routes };
