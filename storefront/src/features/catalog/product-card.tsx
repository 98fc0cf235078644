import { bundleDiscount } from "@lbl/domain/catalog/bundle";
import { bestBundle, singleOffer, sizesOf } from "@lbl/domain/catalog/offer";
import { priceWithAnswers } from "@lbl/domain/catalog/questions";
import type { Product } from "@lbl/domain/catalog/schemas";
import { findColor } from "@lbl/domain/values/palette";
import { formatRand } from "@lbl/domain/values/rand";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useShop } from "../../api/shop-context.ts";
import { Picture } from "../../ui/picture.tsx";
import { Swatch } from "../../ui/swatch.tsx";
import { RatingMark } from "../review/stars.tsx";
import { FromPrice } from "./from-price.tsx";
import { StockBadge } from "./stock-badge.tsx";

const SWATCHES_SHOWN = 6;

interface Props {
  product: Product;
  size: "tile" | "card";
  priority?: boolean;
  /** A button under the card's link. */
  action?: ReactNode;
}

export function ProductCard({ product, size, priority, action }: Props): ReactNode {
  const bundle = bestBundle(product);
  const { palette } = useShop();
  const swatches = product.rating ? 3 : SWATCHES_SHOWN;
  const colors = product.colors.filter((color) => !findColor(palette, color)?.retired);
  const singles = sizesOf(product).map((one) => singleOffer(product, one));
  const { price, regular_price, rating } = product;
  return (
    <li className="flex min-w-0 flex-col gap-3">
      <Link to="/products/$id" params={{ id: product.handle }} className="group grow rounded-2xl">
        <div className="relative overflow-hidden rounded-2xl sm:rounded-3xl">
          <Picture
            url={product.images[0]?.url}
            alt=""
            size={size}
            priority={priority}
            className="w-full transition-transform duration-500 group-hover:scale-105"
          />
          {regular_price && (
            <p className="absolute top-2 left-2 rounded-lg bg-ember px-2 py-1 text-xs font-bold text-white sm:top-3 sm:left-3">
              {`Save ${Math.round(100 - (100 * price) / regular_price)}%`}
            </p>
          )}
          {bundle && (
            <p className="absolute bottom-0 left-0 rounded-tr-xl bg-sun py-1 pr-2 pl-2.5 text-[0.6875rem] font-bold sm:py-1.5 sm:pr-3 sm:pl-4 sm:text-[0.8125rem]">
              {`Get ${bundle.unit_count} for ${formatRand(priceWithAnswers(bundle, product.questions))} - ${Math.round(bundleDiscount(bundle, product.price))}% OFF`}
            </p>
          )}
        </div>
        <p className="mt-3 flex h-4 items-center gap-1 text-xs text-muted">
          <span className="flex h-5 min-w-0 flex-wrap items-center gap-x-1 overflow-hidden px-px *:my-0.5">
            {colors.slice(0, swatches).map((color) => (
              <Swatch key={color} color={color} />
            ))}
            <span aria-hidden className="leading-4">
              {colors.length > swatches && `+${colors.length - swatches}`}
            </span>
          </span>
          <span className="sr-only">{colors.length > 1 && `${colors.length} colours`}</span>
          {rating && <RatingMark rating={rating} className="ml-auto" />}
        </p>
        {/* Room for a two-line title, so that a carousel's slides are all the same height. */}
        <div className={`mt-1.5 ${size === "card" ? "min-h-17 sm:min-h-21" : ""}`}>
          <h3 className="line-clamp-2 leading-tight text-wrap group-hover:underline sm:text-xl">
            {product.title}
          </h3>
          <p className="mt-1 flex flex-wrap items-center justify-between gap-x-2">
            <FromPrice product={product} className="font-semibold sm:text-lg" />
            <StockBadge product={product} offers={singles} />
          </p>
        </div>
      </Link>
      {action}
    </li>
  );
}
