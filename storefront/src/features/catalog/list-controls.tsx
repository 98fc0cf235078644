import { useNavigate } from "@tanstack/react-router";
import { type ReactNode, startTransition, useOptimistic } from "react";
import { Checkbox } from "../../ui/field.tsx";
import { Icon } from "../../ui/icon.tsx";
import { WhenReady } from "../../ui/when-ready.tsx";
import { type ListChoice, listChoiceIn, SORT_NAMES } from "./queries.ts";

export function ListControls({ q, sort, in_stock }: ListChoice): ReactNode {
  // A tap shows at once, while its list is still on the way.
  const [shown, show] = useOptimistic<ListChoice>({ sort, in_stock });
  const navigate = useNavigate();
  const choose = (change: ListChoice): void =>
    startTransition(async () => {
      show({ ...shown, ...change });
      await navigate({
        to: ".",
        search: (before) => ({ ...before, ...change, page: undefined }),
        resetScroll: false,
      });
    });
  return (
    <WhenReady className="flex items-center justify-between gap-5 text-sm font-semibold max-sm:order-first max-sm:w-full">
      <Checkbox
        checked={shown.in_stock === true}
        onChange={({ target }) => choose({ in_stock: target.checked || undefined })}
      >
        <span className="leading-6">In stock only</span>
      </Checkbox>
      <div className="relative">
        <select
          aria-label="Sort by"
          className="control min-h-11 w-auto appearance-none rounded-full py-0 pr-10"
          value={shown.sort ?? ""}
          onChange={({ target }) => choose({ sort: listChoiceIn({ sort: target.value }).sort })}
        >
          <option value="">{q ? "Best match" : "Our pick"}</option>
          {Object.entries(SORT_NAMES).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
        <Icon
          name="next"
          className="pointer-events-none absolute top-3.5 right-4 size-4 rotate-90"
        />
      </div>
    </WhenReady>
  );
}
