import { bundleDiscount, pricePerUnit } from "@lbl/domain/catalog/bundle";
import { type Offer, offersOf } from "@lbl/domain/catalog/offer";
import type { Product } from "@lbl/domain/catalog/schemas";
import { formatRand } from "@lbl/domain/values/rand";
import type { ReactNode } from "react";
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
  return (
    <fieldset className="grid grid-cols-1 gap-2">
      <legend className="mb-2 font-bold">Options</legend>
      {offersOf(product).map((offer) => {
        const discount = bundleDiscount(offer, product.price).toFixed(1);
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
            aside={<Price rand={offer.price} />}
          />
        );
      })}
    </fieldset>
  );
}
