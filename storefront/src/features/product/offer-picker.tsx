import { bundleDiscount, pricePerUnit } from "@lbl/domain/catalog/bundle";
import { isInStock, type Offer, offersOf, singleOffer } from "@lbl/domain/catalog/offer";
import { priceWithAnswers, regularWithAnswers } from "@lbl/domain/catalog/questions";
import type { Product } from "@lbl/domain/catalog/schemas";
import { formatRand } from "@lbl/domain/values/rand";
import type { ReactNode } from "react";
import { useShop } from "../../api/shop-context.ts";
import { Badge } from "../../ui/badge.tsx";
import { ChoiceCard } from "../../ui/choice-card.tsx";
import { Price } from "../../ui/price.tsx";

interface Props {
  product: Product;
  chosen: Offer;
  onChoose: (offer: Offer) => void;
}

function describe(offer: Offer): string {
  const units = `${offer.unit_count} ${offer.unit_count === 1 ? "unit" : "units"}`;
  const each = offer.unit_count > 1 && `${formatRand(pricePerUnit(offer))} each`;
  return [units, each, offer.stock === 0 && "sold out"].filter(Boolean).join(" · ");
}

export function OfferPicker({ product, chosen, onChoose }: Props): ReactNode {
  const offers = offersOf(product).filter(({ size }) => size.variant_id === chosen.size.variant_id);
  const singlePrice = priceWithAnswers(singleOffer(product, chosen.size), product.questions);
  return (
    <fieldset className="grid grid-cols-1 gap-2">
      <legend className="mb-2 font-bold">Options</legend>
      {offers.map((plain) => {
        const offer = { ...plain, price: priceWithAnswers(plain, product.questions) };
        const discount = bundleDiscount(offer, singlePrice).toFixed(1);
        return (
          <ChoiceCard
            key={offer.variant_id}
            name="offer"
            checked={offer.variant_id === chosen.variant_id}
            onChange={() => {
              onChoose(offer);
            }}
            title={
              <>
                {offer.title}{" "}
                {Number(discount) > 0 && <Badge tone="bright">{`${discount}% OFF`}</Badge>}
              </>
            }
            description={describe(offer)}
            aside={
              <Price
                rand={offer.price}
                was={regularWithAnswers(plain, product.questions)}
                isStacked
              />
            }
          />
        );
      })}
    </fieldset>
  );
}

/** Another size keeps the pack that was chosen, if it has one like it. */
export function SizePicker({ product, chosen, onChoose }: Props): ReactNode {
  const { colors_out } = useShop();
  return (
    <fieldset className="grid grid-cols-1 gap-2">
      <legend className="mb-2 font-bold">Size</legend>
      {product.sizes.map((size) => {
        const single = singleOffer(product, size);
        const alike = offersOf(product).find(
          (offer) => offer.size === size && offer.unit_count === chosen.unit_count,
        );
        const soldOut = !isInStock(product, single, colors_out) && "sold out";
        return (
          <ChoiceCard
            key={size.variant_id}
            name="size"
            checked={size.variant_id === chosen.size.variant_id}
            onChange={() => {
              onChoose(alike ?? single);
            }}
            title={size.title}
            description={[size.dimensions, soldOut].filter(Boolean).join(" · ")}
            aside={
              <Price
                rand={priceWithAnswers(single, product.questions)}
                was={regularWithAnswers(single, product.questions)}
                isStacked
              />
            }
          />
        );
      })}
    </fieldset>
  );
}
