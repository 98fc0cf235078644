import { formatRand } from "@lbl/domain/values/rand";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useShop } from "../../api/shop-context.ts";
import { useSiteTexts } from "../../api/site-texts.ts";
import { Icon } from "../../ui/icon.tsx";
import { Picture } from "../../ui/picture.tsx";
import { LAYER, Nozzle, SHAPES, Stack } from "../../ui/print-art.tsx";
import { OrderNowLink } from "../instant/order-now-link.tsx";

const TALL_VASE = [
  24, 30, 35, 39, 42, 44, 45, 44, 42, 39, 35, 30, 25, 21, 18, 17, 17, 18, 21, 25, 30,
];
const PRINTED = 17;
const TIP = -PRINTED * LAYER;

function Printer(): ReactNode {
  return (
    <svg
      viewBox="-120 -168 240 182"
      className="mx-auto w-full max-w-sm text-mist md:max-w-none"
      aria-hidden
    >
      <path
        d="M-112 8v-158a10 10 0 0 1 10-10h204a10 10 0 0 1 10 10V8"
        strokeWidth={5}
        className="fill-none stroke-plate-light"
      />
      <path d={`M-112 ${TIP - 15}h224`} strokeWidth={4} className="stroke-plate-light" />
      <Stack
        shape={TALL_VASE}
        fills={["fill-flame", "fill-flame", "fill-sun", "fill-paper"]}
        printed={PRINTED}
        delay={100}
      />
      <g transform="translate(-76) scale(.62)">
        <Stack shape={SHAPES.pawn} fills={["fill-mint"]} />
      </g>
      <g transform="translate(77) scale(.62)">
        <Stack shape={SHAPES.lamp} fills={["fill-paper", "fill-blush"]} />
      </g>
      <path
        d={`M14 ${TIP - 22}C14-150 50-128 68-146`}
        strokeWidth={1.5}
        className="fill-none stroke-paper"
      />
      <g transform="translate(78 -150)" className="fill-none">
        <circle r={17} className="fill-plate-light" />
        <circle r={10.5} strokeWidth={7} className="stroke-paper" />
        <circle r={3} className="fill-sun" />
      </g>
      <Nozzle x={14} y={TIP} />
      <rect x={-120} y={1} width={240} height={9} rx={4.5} className="fill-current" />
    </svg>
  );
}

export function Hero(): ReactNode {
  const shop = useShop();
  const { hero_eyebrow, hero_title, hero_accent, hero_text } = useSiteTexts();
  return (
    <div className="plate">
      <div className="wrap grid items-center gap-8 pt-10 pb-8 md:grid-cols-[1.15fr_1fr] md:gap-12 md:py-18">
        <div className="min-w-0 wrap-anywhere">
          {hero_eyebrow && <p className="eyebrow mb-4 text-sun">{hero_eyebrow}</p>}
          <h1 className="text-hero font-extrabold">
            {hero_title} <span className="block text-flame">{hero_accent}</span>
          </h1>
          {hero_text && <p className="mt-5 max-w-lg text-lg text-mist sm:text-xl">{hero_text}</p>}
          <div className="mt-7 flex flex-wrap gap-3 max-sm:*:grow max-sm:*:px-3">
            <Link to="/products" className="button button-bright max-sm:w-full">
              Shop Our Prints <Icon name="arrow" />
            </Link>
            <Link to="/contact" className="button button-outline">
              Request a Quote
            </Link>
            <Link to="/services" className="button button-outline">
              Explore Services
            </Link>
          </div>
          <OrderNowLink className="mt-5 text-sm [&_svg]:text-mint" />
          <p className="mt-2 flex items-center gap-2.5 text-sm font-semibold">
            <Icon name="truck" className="size-5 text-mint" />
            Free shipping on orders over {formatRand(shop.free_shipping_from)}
          </p>
        </div>
        <Picture
          priority
          url={shop.website.hero_picture}
          alt=""
          size="hero"
          className="w-full rounded-4xl"
          fallback={<Printer />}
        />
      </div>
    </div>
  );
}
