import { Button, clx, toast } from "@medusajs/ui";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { logOut } from "../admin-api";
import { ROW, Section } from "../page/section";
import { TAP_TARGET } from "../page/tap-target";

const SECTIONS = {
  Orders: "/shop-orders",
  "Print queue": "/print-queue",
  Filament: "/filament",
  "Custom prints": "/custom-prints",
  WhatsApp: "/whatsapp",
  Messages: "/messages",
  Quotes: "/quotes",
  Products: "/shop-products",
  Categories: "/shop-categories",
  "Product categories": "/product-categories",
  "Product variants": "/product-variants",
  "Bank statements": "/statements",
  Books: "/books",
  "Erase a customer": "/erase-customer",
  "Featured models": "/featured-models",
  "Merchant feed": "/merchant-feed",
  "Move in": "/move-in",
  Webhooks: "/webhooks",
  "Sales and codes": "/prices",
  Reviews: "/reviews",
  Website: "/website",
  "Shop settings": "/shop-settings",
};

const BUTTON = clx(TAP_TARGET, "w-full px-1");

export function SectionLinks(): ReactNode {
  const logout = useMutation({
    mutationFn: logOut,
    networkMode: "always",
    // A fresh page keeps nothing of the orders in memory.
    onSuccess: () => window.location.assign("/app/today"),
    onError: (error) => toast.error("You are still logged in", { description: error.message }),
  });
  return (
    <Section title="Go to">
      <nav aria-label="Sections" className={clx(ROW, "grid grid-cols-2 gap-2")}>
        {Object.entries(SECTIONS).map(([label, page]) => (
          <Button key={page} asChild variant="secondary" className={BUTTON}>
            <Link to={page}>{label}</Link>
          </Button>
        ))}
        <Button variant="secondary" className={BUTTON} onClick={() => logout.mutate()}>
          Logout
        </Button>
      </nav>
    </Section>
  );
}
