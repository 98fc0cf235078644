import type { Product } from "@lbl/domain/catalog/schemas";
import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { Icon, type IconName } from "../../ui/icon.tsx";
import { Loading } from "../../ui/notice.tsx";
import { Section } from "../../ui/section.tsx";
import { WhenReady } from "../../ui/when-ready.tsx";
import { ProductCard } from "../catalog/product-card.tsx";
import { productListQuery } from "../catalog/queries.ts";
import { useRotation } from "./rotation.ts";

const SLIDE_SIZE = 6;
const TITLE = "Featured Products";
const INTRO = "Fresh off the build plate, in your colours.";

function Carousel({ products }: { products: Product[] }): ReactNode {
  const slides = Math.ceil(products.length / SLIDE_SIZE);
  const [pointedAt, setPointedAt] = useState(false);
  const [focused, setFocused] = useState(false);
  const { slide, moved, playing, move, toggle } = useRotation(slides, pointedAt || focused);
  // The last slide is topped up from the first, so that the page below does not jump.
  const shown = (slides > 1 ? [...products, ...products] : products).slice(
    slide * SLIDE_SIZE,
    (slide + 1) * SLIDE_SIZE,
  );

  const control = (icon: IconName, label: string, onClick: () => void): ReactNode => (
    <button className="icon-button border border-edge" aria-label={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
  const controls = slides > 1 && (
    <WhenReady className="flex items-center gap-2">
      {control("previous", "Previous slide", () => {
        move(-1);
      })}
      <p
        aria-live={playing ? "off" : "polite"}
        className="w-14 text-center text-sm font-bold tabular-nums"
      >
        {`${slide + 1} of ${slides}`}
      </p>
      {control("next", "Next slide", () => {
        move(1);
      })}
      {control(playing ? "pause" : "play", playing ? "Pause slides" : "Play slides", toggle)}
    </WhenReady>
  );

  return (
    <Section title={TITLE} intro={INTRO} aside={controls}>
      <div
        onPointerEnter={() => {
          setPointedAt(true);
        }}
        onPointerLeave={() => {
          setPointedAt(false);
        }}
        onFocus={() => {
          setFocused(true);
        }}
        onBlur={() => {
          setFocused(false);
        }}
      >
        <ul
          key={slide}
          className={`grid grid-cols-2 gap-x-3 gap-y-3 sm:grid-cols-3 sm:gap-x-6 ${moved ? "animate-slide" : ""}`}
        >
          {shown.map((product) => (
            <ProductCard key={product.id} product={product} size="card" />
          ))}
        </ul>
      </div>
    </Section>
  );
}

export function FeaturedProducts(): ReactNode {
  const { data, isError, refetch } = useQuery(productListQuery({}));
  if (data && data.products.length > 0) return <Carousel products={data.products} />;
  return (
    <Section title={TITLE} intro={INTRO}>
      {data && (
        <EmptyState
          level={3}
          title="No products available at the moment."
          actions={
            <Link to="/products" className="button button-plain">
              Browse All Products
            </Link>
          }
        />
      )}
      {!data && !isError && <Loading>Loading our latest 3D printed products...</Loading>}
      {!data && isError && (
        <EmptyState
          level={3}
          failed
          title="We could not load the products."
          actions={<Button onClick={() => void refetch()}>Try again</Button>}
        />
      )}
    </Section>
  );
}
