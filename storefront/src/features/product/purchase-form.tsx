import { isInStock, type Offer } from "@lbl/domain/catalog/offer";
import { answerFault } from "@lbl/domain/catalog/questions";
import type { Product } from "@lbl/domain/catalog/schemas";
import { lineTotal } from "@lbl/domain/checkout/basket";
import { type ColorSplit, splitSize } from "@lbl/domain/values/palette";
import { formatRand } from "@lbl/domain/values/rand";
import { useIsMutating } from "@tanstack/react-query";
import { type ReactNode, useRef, useState } from "react";
import { useShop } from "../../api/shop-context.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { QuantityInput } from "../../ui/quantity-input.tsx";
import { toast } from "../../ui/toast.tsx";
import { addToBasket } from "../basket/add-to-basket.tsx";
import { ColorPicker } from "./color-picker.tsx";
import { ColorSplitPicker } from "./color-split.tsx";
import { SENDING_PICTURE } from "./picture-answer.tsx";
import { QuestionFields } from "./question-fields.tsx";
import type { Purchase } from "./use-purchase.ts";

interface Props {
  product: Product;
  offer: Offer;
  purchase: Purchase;
}

const ONLY_PERSONALISED = "Plain ones have sold out, but we can print a personalised one.";

export function PurchaseForm({ product, offer, purchase }: Props): ReactNode {
  const { colors_out } = useShop();
  const choices = useRef<HTMLDivElement>(null);
  const [isTried, setTried] = useState(false);
  const isSending = useIsMutating({ mutationKey: SENDING_PICTURE }) > 0;
  const { colors, split, line, most, ready, change } = purchase;
  const { quantity, color, answers } = line.item;
  const inStock = isInStock(product, offer, colors_out);
  const needsAnswer = inStock && most === 0 && !answers && product.questions.length > 0 && !split;
  const printed = quantity * offer.unit_count - ready;
  const setSplit = (chosen: ColorSplit): void =>
    change(() => ({ splits: { [offer.variant_id]: chosen } }));

  const add = (): void => {
    const fault = product.questions.map((one) => answerFault(one, answers?.[one.id])).find(Boolean);
    setTried(Boolean(fault));
    const isUnsplit = split && splitSize(split) !== offer.unit_count;
    if (isUnsplit || fault) choices.current?.scrollIntoView({ block: isUnsplit ? "start" : "end" });
    if (isUnsplit) {
      const description = `Please select colors for all ${offer.unit_count} units in ${offer.title}.`;
      toast({ title: "Color selection required", description, failed: true });
    } else if (fault) {
      toast({ title: "Please check your answers", description: fault, failed: true });
    } else if (needsAnswer) {
      toast({ title: "Sold out", description: ONLY_PERSONALISED, failed: true });
    } else if (addToBasket(product, line, colors_out)) {
      change(() => ({ splits: {}, typed: {} }));
    }
  };

  return (
    <div ref={choices} className="grid grid-cols-1 gap-5">
      {split && inStock && (
        <ColorSplitPicker
          key={offer.variant_id}
          colors={colors}
          units={offer.unit_count}
          split={split}
          onChange={setSplit}
        />
      )}
      {!split && colors.length > 0 && (
        <ColorPicker
          colors={colors}
          chosen={color}
          onChoose={(picked) => change(() => ({ picked }))}
        />
      )}
      {inStock && product.questions.length > 0 && (
        <QuestionFields questions={product.questions} purchase={purchase} isTried={isTried} />
      )}
      <div className="flex flex-wrap items-center gap-3">
        {inStock && (
          <QuantityInput
            value={quantity}
            max={most}
            onChange={(wanted) => change(() => ({ wanted }))}
          />
        )}
        {/* On a phone it is a bar at the foot of the screen. */}
        <div className="buy-bar flex grow items-center gap-4">
          <p
            aria-hidden
            data-total={formatRand(lineTotal(line))}
            className="font-display text-xl font-bold whitespace-nowrap before:content-[attr(data-total)] md:hidden"
          />
          <Button className="grow" disabled={!inStock || isSending} onClick={add}>
            {inStock && <Icon name="cart" />}
            {inStock ? "Add to Cart" : "Out of Stock"}
          </Button>
        </div>
        {needsAnswer && <p className="w-full text-sm text-muted">{ONLY_PERSONALISED}</p>}
        {product.print_more && ready > 0 && printed > 0 && (
          <p role="status" className="w-full text-sm text-muted">
            {`${ready} from the shelf, and we print the other ${printed}. They leave together.`}
          </p>
        )}
      </div>
    </div>
  );
}
