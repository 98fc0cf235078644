import type { Product } from "@lbl/domain/catalog/schemas";
import { formatRand } from "@lbl/domain/values/rand";
import { Link } from "@tanstack/react-router";
import { type ReactNode, useState } from "react";
import { useShop } from "../../api/shop-context.ts";
import { CheckList, Facts } from "../../ui/lists.tsx";
import { Tabs } from "../../ui/tabs.tsx";

const TABS = ["Details", "Shipping", "Returns"] as const;

function Details({ product }: { product: Product }): ReactNode {
  const categories = product.categories.map(({ handle, name }) => (
    <Link key={handle} to="/category/$slug" params={{ slug: handle }} className="link block">
      {name}
    </Link>
  ));
  return (
    <>
      {product.description && <p className="whitespace-pre-line">{product.description}</p>}
      {product.features.length > 0 && <CheckList items={product.features} />}
      <Facts
        rows={[
          ["Dimensions", product.dimensions],
          ["Weight", product.weight],
          ["Materials", product.materials],
          ["Category", categories.length > 0 && categories],
        ]}
      />
      <p className="text-sm text-muted">
        Printed layer by layer, so fine lines and small differences in shade are part of each piece.
      </p>
    </>
  );
}

function Shipping(): ReactNode {
  const shop = useShop();
  return (
    <>
      <p>
        We prepare your order in 1-2 business days once payment is confirmed. Shipping is
        nationwide, and takes 3-5 business days from dispatch.
      </p>
      <Facts
        rows={shop.delivery_methods.map(({ title, price }) => [
          title,
          price ? formatRand(price) : "FREE",
        ])}
      />
      <p>Shipping is free from {formatRand(shop.free_shipping_from)}.</p>
    </>
  );
}

function Returns(): ReactNode {
  return (
    <>
      <p>
        If your print arrives broken, damaged or is not what you ordered, tell us and we will put it
        right. Your statutory rights are unaffected.
      </p>
      <Link to="/return-policy" className="link">
        Read the full Return Policy
      </Link>
    </>
  );
}

export function ProductTabs({ product }: { product: Product }): ReactNode {
  const [tab, setTab] = useState<(typeof TABS)[number]>("Details");
  return (
    <Tabs label="About this product" tabs={TABS} selected={tab} onSelect={setTab}>
      <div className="space-y-4">
        {tab === "Details" && <Details product={product} />}
        {tab === "Shipping" && <Shipping />}
        {tab === "Returns" && <Returns />}
      </div>
    </Tabs>
  );
}
