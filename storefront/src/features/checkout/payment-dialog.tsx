import type { PlacedOrder } from "@lbl/domain/checkout/schemas";
import type { Payment } from "@lbl/domain/money/schemas";
import { useNavigate } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Facts } from "../../ui/lists.tsx";
import { Price } from "../../ui/price.tsx";
import { BankDetails } from "../order/bank-details.tsx";
import { confirmationOf } from "../order/known-orders.ts";
import { goToPayfast } from "../order/payfast.ts";

interface Props {
  order: PlacedOrder["order"];
  payment: Payment;
}

/** The order exists by now. However this is closed, its confirmation follows. */
export function PaymentDialog({ order, payment }: Props): ReactNode {
  const navigate = useNavigate();
  const finish = (): void => {
    void navigate({ ...confirmationOf(order), replace: true });
  };
  return (
    <Dialog title="Complete Your Payment" onClose={finish}>
      {payment.method === "bank-transfer" ? (
        <>
          <p className="mb-4 text-muted">
            Your order is placed. Pay from your banking app with these details, which are also on
            the next page.
          </p>
          <BankDetails transfer={payment} />
          <Button className="mt-5 w-full" onClick={finish}>
            Continue to Confirmation
          </Button>
        </>
      ) : (
        <>
          <p className="mb-2 text-muted">
            Your order is placed, and we are holding it while you pay.
          </p>
          <Facts
            rows={[
              ["Reference", order.reference],
              ["Total", <Price key="total" rand={order.total} className="text-xl" />],
            ]}
          />
          <Button
            className="mt-5 w-full"
            onClick={() => {
              goToPayfast(order, payment);
            }}
          >
            Pay with PayFast
          </Button>
        </>
      )}
    </Dialog>
  );
}
