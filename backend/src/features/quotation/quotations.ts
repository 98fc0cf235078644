import { sizeObstacle } from "@lbl/domain/delivery/boxes";
import { showLine } from "@lbl/domain/line/line";
import { priceWithDelivery } from "@lbl/domain/quotation/accepting";
import { sizeOf } from "@lbl/domain/quotation/document";
import type { Quotation } from "@lbl/domain/quotation/schemas";
import type { QuotationAccess } from "@lbl/domain/quote/links";
import type { QuotationSummary } from "@lbl/domain/quote/owner-schemas";
import { type Revision, revisionsOf } from "@lbl/domain/quote/story";
import { localDate } from "@lbl/domain/values/calendar";
import { formatPhone } from "@lbl/domain/values/phone";
import { toRand } from "@lbl/domain/values/rand";
import { ShopError } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { readShippingOptions } from "../../medusa/shipping-options";
import { publicUrl } from "../../runtime/environment";
import { isSameSecret } from "../../runtime/same-secret";
import { readGoods } from "../delivery/parcel";
import { findQuote, lookUpQuote, summaryOf, type WholeQuote } from "../quote/quotes";

export interface OpenedQuotation extends WholeQuote {
  latest: QuotationSummary;
  /** The one that was asked for. */
  revision: Revision;
}

const notFound = (): ShopError =>
  new ShopError("not_found", "This quotation does not exist, or its link is incomplete.");

/** Of the latest revision. */
export async function showSummary(
  container: MedusaContainer,
  id: string,
): Promise<QuotationSummary> {
  const { quotation } = await findQuote(container, id);
  if (!quotation) throw notFound();
  return quotation;
}

export async function openQuotation(
  container: MedusaContainer,
  { id = "", key = "", revision: asked }: Partial<QuotationAccess>,
): Promise<OpenedQuotation> {
  const whole = await lookUpQuote(container, id);
  const latest = whole?.quote.quotation;
  if (!whole || !latest || !isSameSecret(key, latest.key)) throw notFound();
  const revision = revisionsOf(whole.events).find(
    (one) => one.revision === (asked ?? latest.revision),
  );
  if (!revision) throw notFound();
  return { ...whole, latest, revision };
}

async function methodsFor(
  container: MedusaContainer,
  revision: Revision,
): Promise<Quotation["methods"]> {
  const [options, goods] = await Promise.all([
    readShippingOptions(container),
    readGoods(container, revision.lines),
  ]);
  return options.map((terms) => ({
    ...priceWithDelivery(revision, terms, null).totals,
    method: terms.method,
    obstacle: sizeObstacle(terms.method, goods),
  }));
}

/** As its customer sees it. */
export async function showQuotation(
  container: MedusaContainer,
  access: Partial<QuotationAccess>,
): Promise<Quotation> {
  const opened = await openQuotation(container, access);
  const { quote, events, orders, latest, revision } = opened;
  const { seller, buyer, deposit_percent, lead_days, vat_cents } = revision;
  const summary = summaryOf(opened, latest, revision);
  const order = orders.find((one) => one.revision !== null && !one.cancelled);
  const { name, email, phone } = quote;
  const expired = quote.files.filter(({ is_expired }) => is_expired).map(({ id }) => id);
  return {
    ...{ ...summary, seller, buyer, deposit_percent, lead_days },
    issued_on: localDate(new Date(revision.at)),
    contact: {
      name,
      email,
      phone: phone ? formatPhone(phone) : "",
      company: revision.company ?? "",
    },
    items: revision.lines.map((line) => {
      const isGone = line.goods.kind === "upload" && expired.includes(line.goods.upload_id);
      return {
        ...showLine(isGone ? { ...line, image_url: null } : line, publicUrl),
        size: sizeOf(line),
      };
    }),
    vat: vat_cents && toRand(vat_cents),
    note: revision.message,
    revisions: latest.revision,
    change_asked: !order && events.at(-1)?.kind === "change_asked",
    methods: summary.state === "open" ? await methodsFor(container, revision) : [],
    order: order ? { reference: order.reference, key: order.key, paid: order.paid } : null,
    replaced_by:
      summary.state === "replaced"
        ? (quote.custom_print?.url ?? (latest.state === "replaced" ? null : latest.url))
        : null,
  };
}
