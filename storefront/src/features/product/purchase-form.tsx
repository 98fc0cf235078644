import { isInStock, type Offer, startingColor } from "@lbl/domain/catalog/offer";
import type { Product } from "@lbl/domain/catalog/schemas";
import { mostOnLine } from "@lbl/domain/checkout/basket";
import { type Color, type ColorSplit, splitSize } from "@lbl/domain/values/palette";
import { type ReactNode, useState } from "react";
import { useShop } from "../../api/shop-context.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { QuantityInput } from "../../ui/quantity-input.tsx";
import { toast } from "../../ui/toast.tsx";
import { addToBasket } from "../basket/add-to-basket.tsx";
import { ColorPicker } from "./color-picker.tsx";
import { ColorSplitPicker } from "./color-split.tsx";

/** Give it the offer's id as its key: choosing another offer starts the choices afresh. */
export function PurchaseForm({ product, offer }: { product: Product; offer: Offer }): ReactNode {
  const { colors_out } = useShop();
  const [picked, setPicked] = useState<Color>();
  const [split, setSplit] = useState<ColorSplit>({});
  const [wanted, setWanted] = useState(1);

  const { colors } = product;
  const color = startingColor(
    { ...product, default_color: picked ?? product.default_color },
    colors_out,
  );
  const inStock = isInStock(product, offer, colors_out);
  const most = mostOnLine([], product, { variant_id: offer.variant_id, quantity: 1 });
  const quantity = Math.max(1, Math.min(wanted, most));
  const needsSplit = offer.is_bundle && colors.length > 0;

  const add = (): void => {
    if (needsSplit && splitSize(split) !== offer.unit_count) {
      const description = `Please select colors for all ${offer.unit_count} units in ${offer.title}.`;
      toast({ title: "Color selection required", description, failed: true });
    } else if (
      addToBasket(product, offer, needsSplit ? { quantity, colors: split } : { quantity, color })
    ) {
      setSplit({});
    }
  };

  return (
    <>
      {needsSplit && inStock && (
        <ColorSplitPicker
          colors={colors}
          units={offer.unit_count}
          split={split}
          onChange={setSplit}
        />
      )}
      {!needsSplit && colors.length > 0 && (
        <ColorPicker colors={colors} chosen={color} onChoose={setPicked} />
      )}
      <div className="flex flex-wrap items-center gap-3">
        {inStock && <QuantityInput value={quantity} max={most} onChange={setWanted} />}
        <Button className="grow" disabled={!inStock} onClick={add}>
          {inStock && <Icon name="cart" />}
          {inStock ? "Add to Cart" : "Out of Stock"}
        </Button>
      </div>
    </>
  );
}
