/** What proves that an order is yours. The key shows everything and allows payment. */
export interface OrderAccess {
  reference: string;
  key: string;
}

/** Shows progress and no personal details, so it is safe in a chat that may have the wrong number. */
export function trackingPath(reference: string): string {
  return `/track/${reference}`;
}

/** The order's own page. */
export function orderPath({ reference, key }: OrderAccess): string {
  return `${trackingPath(reference)}?key=${key}`;
}

/** One of the order's invoices or credit notes, as a PDF. */
export function invoicePath({ reference, key }: OrderAccess, number: string): string {
  return `/invoices/${reference}/${number}?key=${key}`;
}

/**
 * Where PayFast sends a shopper who paid. It carries the key, as the browser may be another one. By
 * what was `received` before, the page knows when a payment has landed that leaves a balance.
 */
export function paymentReturnPath({ reference, key }: OrderAccess, received: number): string {
  const had = received > 0 ? `&had=${received}` : "";
  return `/order-confirmation?ref=${reference}&key=${key}&from=payfast${had}`;
}

/** Where PayFast sends a shopper who backed out. */
export function paymentCancelPath({ reference, key }: OrderAccess): string {
  return `/checkout?ref=${reference}&key=${key}`;
}
