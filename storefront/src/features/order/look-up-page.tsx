import { parseReference } from "@lbl/domain/values/reference";
import { Link, useNavigate } from "@tanstack/react-router";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/field.tsx";
import { PageHero } from "../../ui/page-hero.tsx";
import { useKnownOrders } from "./known-orders.ts";
import { LinksForm } from "./links-form.tsx";

/** `unread` is text in the URL that is no reference, as from a form sent without script. */
export function LookUpPage({ unread }: { unread?: string }): ReactNode {
  const navigate = useNavigate();
  const orders = useKnownOrders();
  const [refused, setRefused] = useState(unread !== undefined);
  return (
    <>
      <PageHero title="Track an order">
        Follow it from the printer to your hands, as it happens.
      </PageHero>
      <div className="wrap mt-8 grid grid-cols-1 items-start gap-5 sm:mt-12 md:grid-cols-2">
        <form
          className="card"
          onSubmit={(event) => {
            event.preventDefault();
            const typed = new FormData(event.currentTarget).get("ref");
            const reference = typeof typed === "string" ? parseReference(typed) : null;
            setRefused(!reference);
            if (reference) void navigate({ to: "/track/$reference", params: { reference } });
          }}
        >
          <TextField
            label="Order reference"
            name="ref"
            defaultValue={unread}
            autoComplete="off"
            autoCapitalize="characters"
            spellCheck={false}
            hint="It is in your confirmation e-mail, and looks like LBL-K7MQQ."
            error={refused ? "Enter LBL and five letters or digits, such as LBL-K7MQQ." : undefined}
          />
          <Button type="submit" className="mt-2 max-sm:w-full">
            Track order
          </Button>
          {orders.length > 0 && (
            <p className="mt-6 flex flex-wrap items-center gap-x-4 border-t border-line pt-3">
              {orders.length === 1 ? "Your last order:" : "Your orders, newest first:"}
              {orders.map(({ reference }) => (
                <Link
                  key={reference}
                  to="/track/$reference"
                  params={{ reference }}
                  className="link py-1.5"
                >
                  {reference}
                </Link>
              ))}
            </p>
          )}
        </form>
        <LinksForm />
      </div>
    </>
  );
}
