import { fullName } from "@lbl/domain/order/order";
import type { Customer } from "@lbl/domain/order/schemas";
import { LIMITS } from "@lbl/domain/values/limits";
import { formatPhone } from "@lbl/domain/values/phone";
import { Button, clx } from "@medusajs/ui";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { useFormContext, useWatch } from "react-hook-form";
import { callAdmin } from "../admin-api";
import { TextField } from "../forms/fields";
import { TAP_TARGET } from "../page/tap-target";

const PAUSE_MS = 250;

/** Those who match what has been typed of a name and a number, until one of them is tapped. */
function EarlierCustomers(): ReactNode {
  const { setValue, clearErrors } = useFormContext<{ customer: Customer }>();
  const typed = useWatch<{ customer: Customer }, "customer">({ name: "customer" });
  const wanted = `${typed.first_name} ${typed.last_name} ${typed.phone}`
    .trim()
    .slice(0, LIMITS.search);
  const [q, setQ] = useState("");
  useEffect(() => {
    const timer = window.setTimeout(setQ, PAUSE_MS, wanted);
    return () => window.clearTimeout(timer);
  }, [wanted]);
  const { data } = useQuery({
    queryKey: ["shop-customers", q],
    queryFn: () => callAdmin("GET /admin/shop/customers", { query: { q } }),
    placeholderData: keepPreviousData,
    enabled: q.length > 1,
    staleTime: 0,
  });
  const found = (data?.customers ?? []).map((one) => ({ ...one, phone: formatPhone(one.phone) }));
  const isTaken = found.some(
    (one) =>
      fullName(one) === fullName(typed) && one.phone === typed.phone && one.email === typed.email,
  );
  if (wanted.length < 2 || isTaken) return null;
  return (
    <ul aria-label="Earlier customers" className="flex flex-col gap-2 empty:hidden">
      {found.map((customer, at) => (
        <li key={at}>
          <Button
            type="button"
            variant="secondary"
            className={clx(
              TAP_TARGET,
              "w-full flex-col items-start gap-0 text-start wrap-anywhere",
            )}
            onClick={() => {
              setValue("customer", customer);
              clearErrors("customer");
            }}
          >
            {fullName(customer)}
            <span className="text-ui-fg-subtle font-normal">
              {[customer.phone, customer.email].filter(Boolean).join(" · ")}
            </span>
          </Button>
        </li>
      ))}
    </ul>
  );
}

export function CustomerFields({ suggests = false }: { suggests?: boolean }): ReactNode {
  return (
    <>
      <div className="grid grid-cols-2 gap-3">
        <TextField name="customer.first_name" label="First name" />
        <TextField name="customer.last_name" label="Last name" />
      </div>
      <TextField name="customer.phone" label="Phone" type="tel" />
      {suggests && <EarlierCustomers />}
      <TextField name="customer.email" label="E-mail" type="email" />
    </>
  );
}
