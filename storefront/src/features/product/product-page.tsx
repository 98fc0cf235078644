import {
  findOffer,
  isInStock,
  type Offer,
  productPath,
  singleOffer,
} from "@lbl/domain/catalog/offer";
import type { Product } from "@lbl/domain/catalog/schemas";
import { Link, useNavigate } from "@tanstack/react-router";
import { type ReactNode, useState } from "react";
import { useShop } from "../../api/shop-context.ts";
import { Breadcrumbs, SHOP_TRAIL } from "../../ui/breadcrumbs.tsx";
import { Price } from "../../ui/price.tsx";
import { WhenReady } from "../../ui/when-ready.tsx";
import { StockBadge } from "../catalog/stock-badge.tsx";
import { DispatchNote } from "../order/dispatch-note.tsx";
import { Gallery } from "./gallery.tsx";
import { OfferPicker } from "./offer-picker.tsx";
import { ProductTabs } from "./product-tabs.tsx";
import { PurchaseForm } from "./purchase-form.tsx";
import { ShareButtons } from "./share-buttons.tsx";

function availability({ lead_days, stock }: Product, offer: Offer): string | null {
  if (stock === null && lead_days) {
    return `Lead time: ${lead_days} business ${lead_days === 1 ? "day" : "days"}`;
  }
  return offer.stock ? `${offer.stock} available` : null;
}

export function ProductPage({
  product,
  dispatch,
  variant,
}: {
  product: Product;
  dispatch: string;
  variant?: string;
}): ReactNode {
  const shop = useShop();
  const navigate = useNavigate();
  // A tap shows at once; the URL follows, and leads again on Back.
  const [choice, setChoice] = useState({ inUrl: variant, shown: variant });
  if (choice.inUrl !== variant) setChoice({ inUrl: variant, shown: variant });
  const offer = findOffer(product, choice.shown) ?? singleOffer(product);

  const choose = ({ is_bundle, variant_id }: Offer): void => {
    const shown = is_bundle ? variant_id : undefined;
    setChoice({ inUrl: variant, shown });
    void navigate({ to: ".", search: { variant: shown }, resetScroll: false });
  };

  return (
    <div className="wrap">
      <Breadcrumbs trail={SHOP_TRAIL} current={product.title} />
      <div className="grid grid-cols-1 items-start gap-6 md:grid-cols-2 md:gap-10 lg:grid-cols-[minmax(0,1fr)_32rem] lg:gap-14">
        <Gallery product={product} />
        <div>
          <h1 className="text-title">{product.title}</h1>
          <p className="mt-3 flex flex-wrap items-center gap-x-3 gap-y-1">
            <Price rand={offer.price} className="mr-1 font-display text-3xl font-bold text-ember" />
            <StockBadge product={product} offer={offer} />
            <span className="text-sm text-muted">{availability(product, offer)}</span>
          </p>
          {isInStock(product, offer, shop.colors_out) && (
            <DispatchNote date={dispatch} className="mt-3 text-sm text-muted" />
          )}
          <WhenReady className="mt-6 mb-8 grid grid-cols-1 gap-5">
            {product.bundles.length > 0 && (
              <OfferPicker product={product} chosen={offer} onChoose={choose} />
            )}
            <PurchaseForm key={offer.variant_id} product={product} offer={offer} />
            <ShareButtons
              title={product.title}
              url={shop.public_url + productPath(product, offer)}
            />
          </WhenReady>
          <ProductTabs product={product} />
        </div>
      </div>
      <p className="mt-12 text-center">
        <Link to="/products" activeOptions={{ exact: true }} className="button button-plain">
          Browse More Products
        </Link>
      </p>
    </div>
  );
}
