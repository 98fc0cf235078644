import type { Locker } from "@lbl/domain/delivery/locker-schemas";
import { DELIVERY_METHODS, DELIVERY_WORDING, PROVINCES } from "@lbl/domain/delivery/methods";
import { detailsRequest, type OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { formatRand } from "@lbl/domain/values/rand";
import { Form } from "@medusajs/dashboard/components";
import { Text, toast } from "@medusajs/ui";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useWatch } from "react-hook-form";
import { callAdmin } from "../../admin-api";
import { BookingNotice } from "../../courier/booking-notice";
import { TextField } from "../../forms/fields";
import { Choice } from "../../page/choice";
import { FormDialog } from "../../page/dialog";
import { Loaded } from "../../page/loaded";
import { SearchBox } from "../../page/search-box";
import { useOrderAction } from "../order-queries";
import { RadioField } from "./radio-field";
import { useRequestForm } from "./request-form";

const METHOD_OPTIONS = Object.fromEntries(
  DELIVERY_METHODS.map((method) => [method, DELIVERY_WORDING[method].title]),
);
const PROVINCE_OPTIONS = Object.fromEntries(PROVINCES.map((name) => [name, name]));
const NO_ADDRESS = { address: "", suburb: "", city: "", province: "", postal_code: "" };
const LOCKERS_SHOWN = 5;

function ChoiceField(props: {
  name: string;
  label: string;
  options: Record<string, string>;
}): ReactNode {
  return (
    <Form.Field<Record<string, string>>
      name={props.name}
      render={({ field }) => (
        <Form.Item>
          <Choice {...props} value={field.value} onChange={field.onChange} />
          <Form.ErrorMessage role="alert" />
        </Form.Item>
      )}
    />
  );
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

export function DeliveryDialog({ order }: { order: OwnerOrder }): ReactNode {
  const details = useOrderAction(order.reference, "details");
  const lockers = order.delivery.method === "locker-to-locker" ? [order.delivery.locker] : [];
  const delivery = { ...NO_ADDRESS, locker_code: lockers[0]?.code ?? "", ...order.delivery };
  const form = useRequestForm(detailsRequest, { delivery });
  const method = useWatch({ control: form.control, name: "delivery.method" });

  return (
    <FormDialog
      form={form}
      title="Correct delivery"
      description={`The shipping charge stays ${formatRand(order.shipping_total)}.`}
      confirm="Save"
      failure="The delivery was not saved."
      send={async (body) => {
        await details.mutateAsync(body);
        toast.success("Delivery saved");
      }}
    >
      <BookingNotice reference={order.reference}>
        It keeps the old address: cancel it under Parcel, and book again if need be.
      </BookingNotice>
      <ChoiceField name="delivery.method" label="Shipping method" options={METHOD_OPTIONS} />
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
    </FormDialog>
  );
}
