import { onShelf } from "@lbl/domain/catalog/offer";
import type { CounterOffer } from "@lbl/domain/counter/schemas";
import { foldText, searchWords } from "@lbl/domain/values/folded-text";
import { formatRand } from "@lbl/domain/values/rand";
import { Badge, Button, clx, Prompt, Text } from "@medusajs/ui";
import { type ReactNode, useState } from "react";
import { Picture } from "../catalog/picture";
import { Swatch } from "../colors/swatch";
import { useShowDialog } from "../page/dialog";
import { SearchBox } from "../page/search-box";
import { ROW } from "../page/section";
import { TAP_TARGET } from "../page/tap-target";
import { type DraftLine, lineOfOffer, listPrice } from "./draft-line";
import { LineDialog } from "./line-dialog";

/** Two rows on a phone, which leaves the order itself in view. */
const AT_FIRST = 6;
const MORE = 24;

type Add = (line: DraftLine) => void;

function ColorDialog({ offer, onAdd }: { offer: CounterOffer; onAdd: Add }): ReactNode {
  const show = useShowDialog();
  return (
    <Prompt open onOpenChange={() => show(null)}>
      <Prompt.Content className="max-h-[calc(100dvh-1.5rem)] w-[calc(100%-1.5rem)] max-w-md overflow-y-auto">
        <Prompt.Header>
          <Prompt.Title className="wrap-anywhere">{offer.title}</Prompt.Title>
          <Prompt.Description>
            Tap a colour to add it.
            {offer.pack_of !== null && " You can mix the pack's colours afterwards."}
          </Prompt.Description>
        </Prompt.Header>
        <div className="grid grid-cols-2 gap-2 px-6 pt-4">
          {offer.colors.map((color) => (
            <Button
              key={color}
              variant="secondary"
              className={clx(TAP_TARGET, "w-full justify-start")}
              onClick={() => {
                onAdd(lineOfOffer(offer, color));
                show(null);
              }}
            >
              <Swatch color={color} /> <span className="truncate">{color}</span>
              {offer.shelf !== null && (
                <span className="text-ui-fg-subtle ms-auto font-normal">
                  {onShelf(offer, color)}
                </span>
              )}
            </Button>
          ))}
        </div>
        <Prompt.Footer>
          <Prompt.Cancel className={clx(TAP_TARGET, "px-3 py-1.5 max-sm:grow")}>
            Cancel
          </Prompt.Cancel>
        </Prompt.Footer>
      </Prompt.Content>
    </Prompt>
  );
}

function Tile({
  offer,
  count,
  onAdd,
}: {
  offer: CounterOffer;
  count: number;
  onAdd: Add;
}): ReactNode {
  const show = useShowDialog();
  const [color, another] = offer.colors;
  const tap = (): void => {
    const line = lineOfOffer(offer, color);
    if (offer.questions.length > 0) show(<LineDialog line={line} offer={offer} onSave={onAdd} />);
    else if (another) show(<ColorDialog {...{ offer, onAdd }} />);
    else onAdd(line);
  };
  return (
    <button
      type="button"
      className="shadow-borders-base focus-visible:shadow-borders-focus txt-compact-small relative flex size-full flex-col overflow-hidden rounded-lg text-start outline-none"
      onClick={tap}
    >
      <Picture url={offer.image_url} large />
      <span className="mx-2 mt-1.5 line-clamp-3 wrap-anywhere">{offer.title}</span>
      <span className="text-ui-fg-subtle mx-2 mt-auto mb-1.5 tabular-nums">
        {formatRand(listPrice(offer))}
      </span>
      <span className="absolute inset-x-1 top-1 flex gap-1">
        {offer.stock === 0 && (
          <Badge size="2xsmall" color="orange">
            None left
          </Badge>
        )}
        {count > 0 && (
          <Badge size="2xsmall" color="blue" className="ms-auto">
            × {count}
          </Badge>
        )}
      </span>
    </button>
  );
}

interface Props {
  offers: CounterOffer[];
  lines: DraftLine[];
  onAdd: Add;
}

/** It searches what it has been given, so it works without a signal. */
export function OfferGrid({ offers, lines, onAdd }: Props): ReactNode {
  const [query, setQuery] = useState("");
  const [shown, setShown] = useState(AT_FIRST);
  const words = searchWords(query);
  const found = offers.filter(({ title }) => words.every((word) => foldText(title).includes(word)));
  const countOf = ({ variant_id }: CounterOffer): number =>
    lines.reduce((sum, line) => sum + (line.variant_id === variant_id ? line.quantity : 0), 0);
  return (
    <div className={clx(ROW, "flex flex-col gap-3")}>
      <SearchBox label="Find a product" value={query} onSearch={setQuery} />
      <ul
        aria-label="Products"
        className="grid grid-cols-3 gap-2 empty:hidden md:grid-cols-6 xl:grid-cols-3"
      >
        {found.slice(0, shown).map((offer) => (
          <li key={offer.variant_id}>
            <Tile offer={offer} count={countOf(offer)} onAdd={onAdd} />
          </li>
        ))}
      </ul>
      {found.length === 0 && (
        <Text size="small">No product found. You can add a line in your own words.</Text>
      )}
      {found.length > shown && (
        <Button
          type="button"
          variant="secondary"
          className={clx(TAP_TARGET, "w-full")}
          onClick={() => setShown(shown + MORE)}
        >
          Show more products
        </Button>
      )}
    </div>
  );
}
