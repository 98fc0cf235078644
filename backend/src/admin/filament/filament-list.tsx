import { formatRand } from "@lbl/domain/values/rand";
import { gramsShort } from "@lbl/domain/workshop/filament-groups";
import type { CountedFilament } from "@lbl/domain/workshop/schemas";
import { Badge, clx } from "@medusajs/ui";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { callAdmin } from "../admin-api";
import { Swatch } from "../colors/swatch";
import { ORDERS_KEY } from "../orders/order-queries";
import { AsideButton } from "../page/aside-button";
import { Empty, Loaded } from "../page/loaded";
import { ROW, Section } from "../page/section";
import { describeGrams, filamentName } from "../print-queue/wording";
import { AddSpool } from "./add-spool";
import { FilamentDialog } from "./filament-dialog";

function FilamentRow({ filament }: { filament: CountedFilament }): ReactNode {
  const { color, grams, queued_grams, price_per_kg } = filament;
  const name = filamentName(filament);
  const facts = [
    `${describeGrams(grams)} on hand`,
    queued_grams > 0 && `${describeGrams(queued_grams)} queued`,
    price_per_kg !== null && `${formatRand(price_per_kg)} a kg`,
  ];
  return (
    <li className={clx(ROW, "flex items-center gap-2")}>
      <div className="min-w-0 grow">
        <p className="txt-medium-plus flex flex-wrap items-center gap-x-2 wrap-anywhere">
          <Swatch color={color} /> {name}
          {gramsShort(filament) > 0 && (
            <Badge size="2xsmall" color="orange">
              {describeGrams(gramsShort(filament))} short
            </Badge>
          )}
        </p>
        <p className="txt-small text-ui-fg-subtle">{facts.filter(Boolean).join(" · ")}</p>
      </div>
      <AddSpool {...filament} />
      <AsideButton label={`Change ${name}`} dialog={<FilamentDialog filament={filament} />}>
        Change
      </AsideButton>
    </li>
  );
}

export function FilamentList(): ReactNode {
  const query = useQuery({
    queryKey: [...ORDERS_KEY, "filament"],
    queryFn: async () => (await callAdmin("GET /admin/shop/filament")).filament,
    staleTime: 0,
  });
  return (
    <Section
      title="On hand"
      aside={<AsideButton dialog={<FilamentDialog />}>Count a filament</AsideButton>}
    >
      <Loaded query={query}>
        {(filament) =>
          filament.length === 0 ? (
            <Empty
              title="No filament is counted"
              hint="Count one, and you hear when the queue needs more than you have."
            />
          ) : (
            <ul className="divide-y">
              {filament.map((one) => (
                <FilamentRow key={one.id} filament={one} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Section>
  );
}
