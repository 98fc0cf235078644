import { useSuspenseQuery } from "@tanstack/react-query";
import { Outlet, useRouter, useRouterState } from "@tanstack/react-router";
import { type ReactNode, useEffect, useRef } from "react";
import { ShopContext } from "../../api/shop-context.ts";
import { shopQuery } from "../../api/store.ts";
import { toast, Toaster } from "../../ui/toast.tsx";
import { takeLinkedCode } from "../basket/linked-code.ts";
import { Footer } from "./footer.tsx";
import { Header } from "./header.tsx";

function LoadingBar(): ReactNode {
  const loading = useRouterState({ select: (state) => state.isLoading });
  return (
    loading && <div className="fixed inset-x-0 top-0 z-50 h-1 origin-left animate-load bg-flame" />
  );
}

export function Layout(): ReactNode {
  const { data: shop } = useSuspenseQuery(shopQuery);
  const router = useRouter();
  const main = useRef<HTMLElement>(null);

  useEffect(() => {
    takeLinkedCode();
    document.documentElement.dataset.ready = "";
    // A new page starts afresh for the keyboard and screen readers, as a full load would.
    return router.subscribe("onBeforeLoad", ({ fromLocation, pathChanged }) => {
      if (!fromLocation || !pathChanged) return;
      toast(null);
      main.current?.focus({ preventScroll: true });
    });
  }, [router]);

  return (
    <ShopContext value={shop}>
      <LoadingBar />
      <Header />
      <main id="main" ref={main} tabIndex={-1} className="min-h-[80svh] flex-1 pb-16 sm:pb-24">
        <Outlet />
      </main>
      <Footer />
      <Toaster />
    </ShopContext>
  );
}
