import type { Locker } from "@lbl/domain/delivery/locker-schemas";
import { DELIVERY_METHODS, DELIVERY_WORDING, PROVINCES } from "@lbl/domain/delivery/methods";
import type { Delivery } from "@lbl/domain/delivery/schemas";
import { Text } from "@medusajs/ui";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useWatch } from "react-hook-form";
import { callAdmin } from "../admin-api";
import { ChoiceField, TextField } from "../forms/fields";
import { Loaded } from "../page/loaded";
import { SearchBox } from "../page/search-box";
import { RadioField } from "./dialogs/radio-field";

const METHOD_OPTIONS = Object.fromEntries(
  DELIVERY_METHODS.map((method) => [method, DELIVERY_WORDING[method].title]),
);
const PROVINCE_OPTIONS = Object.fromEntries(PROVINCES.map((name) => [name, name]));
const NOWHERE = {
  locker_code: "",
  address: "",
  suburb: "",
  city: "",
  province: "",
  postal_code: "",
};
const LOCKERS_SHOWN = 5;

/** In place of a method, while the choice is the buyer's. */
const LEFT_OPEN = "open";

/** The fields of every method at once. */
export type DeliveryValues = typeof NOWHERE & { method: string };

export function deliveryValues(delivery?: Delivery): DeliveryValues {
  if (delivery?.method !== "locker-to-locker")
    return { ...NOWHERE, method: LEFT_OPEN, ...delivery };
  return { ...NOWHERE, method: delivery.method, locker_code: delivery.locker.code };
}

/** As a request has it, before it is checked. */
export function chosenDelivery(values: DeliveryValues): DeliveryValues | undefined {
  return values.method === LEFT_OPEN ? undefined : values;
}

/**
 * The order's own locker and the chosen one stay in view, whatever is searched for. While it is
 * not `shown` it still remembers the choice, as the form does.
 */
function LockerField({ current, shown }: { current: Locker[]; shown: boolean }): ReactNode {
  const [q, setQ] = useState(current[0]?.town ?? "");
  const query = useQuery({
    queryKey: ["shop-lockers", q],
    queryFn: () => callAdmin("GET /admin/shop/lockers", { query: { q, limit: LOCKERS_SHOWN } }),
    placeholderData: keepPreviousData,
    enabled: shown,
  });
  const found = query.data?.lockers ?? [];
  const chosenCode = useWatch<Record<string, string>>({ name: "delivery.locker_code" });
  const [chosen, setChosen] = useState<Locker>();
  const tapped = [...current, ...found].find(({ code }) => code === chosenCode);
  if (tapped && tapped.code !== chosen?.code) setChosen(tapped);
  if (!shown) return null;

  const hidden = chosen && !tapped ? [chosen] : [];
  const others = found.filter(({ code }) => code !== current[0]?.code);
  return (
    <>
      <SearchBox label="Find a locker" placeholder="Town or locker" value={q} onSearch={setQ} />
      <RadioField
        name="delivery.locker_code"
        label="Locker"
        options={[...current, ...hidden, ...others].map(({ code, name, address }) => ({
          value: code,
          label: name,
          description: address,
        }))}
      />
      <Loaded query={query}>
        {({ lockers }) => lockers.length === 0 && <Text size="small">No lockers found.</Text>}
      </Loaded>
    </>
  );
}

/** A form's `delivery`. Without a `current` one, it can be left to the buyer. */
export function DeliveryFields({ current }: { current?: Delivery }): ReactNode {
  const method = useWatch<Record<string, string>>({ name: "delivery.method" });
  const lockers = current?.method === "locker-to-locker" ? [current.locker] : [];
  const options = current
    ? METHOD_OPTIONS
    : { [LEFT_OPEN]: "None, or the buyer chooses", ...METHOD_OPTIONS };
  return (
    <>
      <ChoiceField name="delivery.method" label="Shipping method" options={options} />
      <LockerField current={lockers} shown={method === "locker-to-locker"} />
      {method === "locker-to-door" && (
        <>
          <TextField name="delivery.address" label="Street address" />
          <TextField name="delivery.suburb" label="Suburb" optional />
          <div className="grid grid-cols-[2fr_1fr] gap-3">
            <TextField name="delivery.city" label="City" />
            <TextField name="delivery.postal_code" label="Postal code" inputMode="numeric" />
          </div>
          <ChoiceField name="delivery.province" label="Province" options={PROVINCE_OPTIONS} />
        </>
      )}
    </>
  );
}
