import type { Answer } from "@lbl/domain/api/calls";
import {
  findOffer,
  isInStock,
  type Offer,
  measuresOf,
  onShelf,
  productPath,
  sellsFromShelf,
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
import { DateTime } from "../order/date-time.tsx";
import { DispatchNote } from "../order/dispatch-note.tsx";
import { describeRating, ProductReviews } from "../review/product-reviews.tsx";
import { Stars } from "../review/stars.tsx";
import { Gallery } from "./gallery.tsx";
import { OfferPicker, SizePicker } from "./offer-picker.tsx";
import { ProductTabs } from "./product-tabs.tsx";
import { PurchaseForm } from "./purchase-form.tsx";
import { RelatedProducts } from "./related-products.tsx";
import { ShareButtons } from "./share-buttons.tsx";
import { usePurchase } from "./use-purchase.ts";

function availability(product: Product, offer: Offer, isReady: boolean): string | null {
  const { lead_days } = product;
  const { size } = offer;
  if (isReady && sellsFromShelf(product, size) && offer.stock === null) {
    return `${Math.floor(onShelf(size) / offer.unit_count)} on the shelf`;
  }
  if (size.stock === null && lead_days) {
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
  dispatch: Answer<"GET /store/catalog/products/:id">["dispatch"];
  variant?: string;
}): ReactNode {
  const shop = useShop();
  const navigate = useNavigate();
  const { rating, sale_period } = product;
  // A tap shows at once; the URL follows, and leads again on Back.
  const [choice, setChoice] = useState({ inUrl: variant, shown: variant });
  if (choice.inUrl !== variant) setChoice({ inUrl: variant, shown: variant });
  const offer = findOffer(product, choice.shown) ?? singleOffer(product);
  const purchase = usePurchase(product, offer);
  const isReady = purchase.ready === purchase.line.item.quantity * offer.unit_count;
  const date = isReady ? dispatch.from_shelf : (dispatch.printed[offer.size.variant_id] ?? null);

  const choose = ({ variant_id }: Offer): void => {
    const shown = variant_id === product.variant_id ? undefined : variant_id;
    setChoice({ inUrl: variant, shown });
    void navigate({ to: ".", search: { variant: shown }, resetScroll: false });
  };

  return (
    <>
      <div className="wrap">
        <Breadcrumbs trail={SHOP_TRAIL} current={product.title} />
        <div className="grid grid-cols-1 items-start gap-6 md:grid-cols-2 md:gap-10 lg:grid-cols-[minmax(0,1fr)_32rem] lg:gap-14">
          <Gallery product={product} color={purchase.choices.picked} />
          <div>
            <h1 className="text-title">{product.title}</h1>
            {rating && (
              <a
                href="#reviews"
                className="mt-2 flex w-fit items-center gap-2 py-1 text-sm text-muted hover:underline"
              >
                <Stars stars={rating.average} /> {describeRating(rating)}
              </a>
            )}
            <p className="mt-3 flex flex-wrap items-center gap-x-3 gap-y-1">
              <Price
                rand={purchase.line.unit_price}
                was={purchase.regularPrice}
                className="mr-1 font-display text-3xl font-bold text-ember"
              />
              <StockBadge product={product} offers={[offer]} />
              <span className="text-sm text-muted">{availability(product, offer, isReady)}</span>
            </p>
            {offer.regular_price && sale_period && (
              <p className="mt-2 text-sm font-semibold text-ember">
                Sale ends <DateTime iso={sale_period.to} />
              </p>
            )}
            {isInStock(product, offer, shop.colors_out) && (
              <DispatchNote date={date} className="mt-3 text-sm text-muted" />
            )}
            <WhenReady className="mt-6 mb-8 grid grid-cols-1 gap-5">
              {product.sizes.length > 0 && (
                <SizePicker product={product} chosen={offer} onChoose={choose} />
              )}
              {offer.size.bundles.length > 0 && (
                <OfferPicker product={product} chosen={offer} onChoose={choose} />
              )}
              <PurchaseForm product={product} offer={offer} purchase={purchase} />
              <ShareButtons
                title={product.title}
                url={shop.public_url + productPath(product, offer)}
              />
            </WhenReady>
            <ProductTabs product={{ ...product, ...measuresOf(product, offer) }} />
          </div>
        </div>
      </div>
      {rating && <ProductReviews id={product.id} rating={rating} />}
      <RelatedProducts id={product.id} />
      <p className="mt-12 text-center">
        <Link to="/products" activeOptions={{ exact: true }} className="button button-plain">
          Browse More Products
        </Link>
      </p>
    </>
  );
}
