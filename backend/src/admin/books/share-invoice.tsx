import type { OrderInvoices } from "@lbl/domain/books/schemas";
import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { whatsappLink } from "@lbl/domain/values/whatsapp-link";
import { Button, Text } from "@medusajs/ui";
import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import { create } from "qrcode";
import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import { callAdmin } from "../admin-api";
import { ORDERS_KEY } from "../orders/order-queries";
import { CopyButton } from "../page/copy-button";
import { FormDialog } from "../page/dialog";
import { Loaded } from "../page/loaded";
import { TAP_TARGET } from "../page/tap-target";

export function useInvoices(reference: string): UseQueryResult<OrderInvoices> {
  return useQuery({
    queryKey: [...ORDERS_KEY, "invoices", reference],
    queryFn: () => callAdmin("GET /admin/shop/orders/:reference/invoices", { reference }),
    staleTime: 0,
  });
}

/** Black on white with a margin of four squares, in the dark theme too, or a camera may not read it. */
function QrCode({ text }: { text: string }): ReactNode {
  const { size, data } = create(text).modules;
  const squares = Array.from(data, (isDark, at) =>
    isDark ? `M${at % size} ${Math.floor(at / size)}h1v1h-1z` : "",
  );
  return (
    <svg
      role="img"
      aria-label="QR code of the invoice's link"
      viewBox={`-4 -4 ${size + 8} ${size + 8}`}
      shapeRendering="crispEdges"
      className="mx-auto w-64 max-w-full bg-white"
    >
      <path d={squares.join("")} fill="black" />
    </svg>
  );
}

function Ways({ url }: { url: string }): ReactNode {
  // It rejects when the owner closes the sheet.
  const share = (): void => void navigator.share({ url }).catch(() => undefined);
  return (
    <>
      <QrCode text={url} />
      <div className="flex justify-center gap-2">
        <CopyButton text={url} what="link" />
        {"share" in navigator && (
          <Button
            type="button"
            size="small"
            variant="secondary"
            className={TAP_TARGET}
            onClick={share}
          >
            Share
          </Button>
        )}
      </div>
    </>
  );
}

export function ShareInvoiceDialog({ order }: { order: OwnerOrder }): ReactNode {
  const query = useInvoices(order.reference);
  const url = query.data?.standing_url;
  const chat = whatsappLink(order.customer.phone, `Thank you! Here is your invoice: ${url}`);
  return (
    <FormDialog
      form={useForm()}
      title={`Invoice ${query.data?.standing ?? ""}`}
      description="The buyer scans this to get the PDF. The link opens their whole order, so it is for them alone."
      confirm="Send on WhatsApp"
      dismiss="Close"
      failure="WhatsApp did not open."
      disabled={!url}
      send={() => Promise.resolve(window.open(chat, "_blank", "noreferrer"))}
    >
      <Loaded query={query}>
        {() => (url ? <Ways url={url} /> : <Text>This order has no invoice.</Text>)}
      </Loaded>
    </FormDialog>
  );
}
