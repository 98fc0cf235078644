import { offersOf, optionName, titleWith } from "@lbl/domain/catalog/offer";
import type { Product } from "@lbl/domain/catalog/schemas";
import type { Counter, CounterOffer } from "@lbl/domain/counter/schemas";
import type { MedusaContainer } from "@medusajs/framework/types";
import { readShippingOptions } from "../../medusa/shipping-options";
import { selectRows } from "../../runtime/database";
import { readCatalog } from "../catalog/catalog-view";

/** How many of each offer the last three months' orders had. The limit keeps a busy shop's quick. */
const RECENTLY_SOLD = `
  select line->'goods'->>'variant_id' as variant_id, cast(sum(cast(line->'quantity' as integer)) as integer) as sold
  from (select contents from shop_order
    where placed_at > now() - interval '90 days' and sold_cents > 0 and deleted_at is null
    order by placed_at desc limit 1000) recent
  cross join jsonb_array_elements(contents->'lines') line
  group by 1`;

function counterOffers(product: Product): CounterOffer[] {
  const { default_color, questions } = product;
  const colors = product.colors.toSorted(
    (a, b) => Number(b === default_color) - Number(a === default_color),
  );
  return offersOf(product).map((offer) => ({
    ...{ colors, questions },
    variant_id: offer.variant_id,
    title: titleWith(product, optionName(offer)),
    price: offer.price,
    stock: offer.stock,
    shelf: offer.size.shelf,
    pack_of: offer.is_bundle ? offer.unit_count : null,
    image_url: product.images[0]?.url ?? null,
  }));
}

export async function readCounter(container: MedusaContainer): Promise<Counter> {
  const [{ entries }, rows, options] = await Promise.all([
    readCatalog(container),
    selectRows<{ variant_id: string; sold: number }>(container, RECENTLY_SOLD),
    readShippingOptions(container),
  ]);
  const sold = new Map(rows.map((row) => [row.variant_id, row.sold]));
  const soldOf = ({ variant_id }: CounterOffer): number => sold.get(variant_id) ?? 0;
  return {
    offers: entries
      .flatMap(({ forSale }) => counterOffers(forSale))
      .sort((a, b) => soldOf(b) - soldOf(a) || a.title.localeCompare(b.title)),
    shipping: options.map(({ method, price, free_from }) => ({ method, price, free_from })),
  };
}
