import { DELIVERY_WORDING } from "../delivery/methods.ts";
import type { Delivery } from "../delivery/schemas.ts";
import { type Line, partsOf, unitsOf } from "../line/line.ts";
import { describeSettings, type Part, USUAL_MAKING } from "../line/making.ts";
import { takenOf } from "../line/shelf.ts";
import { ledgerOf } from "../money/ledger.ts";
import { isOnDeposit, isUndecided } from "../money/standing.ts";
import { fullName, type Order } from "../order/order.ts";
import type { Settings } from "../platform/settings.ts";
import { localDate } from "../values/calendar.ts";
import { escaped } from "../values/html.ts";
import { formatPhone } from "../values/phone.ts";

/** The page's only script, which its Content-Security-Policy names by hash. */
export const SLIP_SCRIPT = 'document.querySelector("button").onclick = () => print();';

const STYLE = `
  @page { margin: 15mm }
  body { font: 16px/1.45 system-ui, sans-serif; color: #111; background: #fff; max-width: 44rem;
         margin: 0 auto; padding: 1rem; overflow-wrap: anywhere }
  header, .columns { display: flex; flex-wrap: wrap; justify-content: space-between; gap: .5rem 2rem }
  header { border-bottom: 2px solid; padding-bottom: .75rem; align-items: end }
  .columns > * { flex: 1 1 12rem }
  h1, p { margin: 0 }
  h2, th { font-size: .75rem; letter-spacing: .06em; text-transform: uppercase; color: #555 }
  h2 { margin: 1.25rem 0 .25rem }
  table { width: 100%; border-collapse: collapse; margin-top: 1.5rem }
  th, td { padding: .5rem .75rem .5rem 0; border-bottom: 1px solid #bbb; text-align: left;
           vertical-align: top }
  tr { break-inside: avoid }
  bdi { white-space: pre-wrap; font-weight: bold }
  .narrow { width: 1px; white-space: nowrap }
  .count { text-align: right; font-weight: bold; padding-right: 0 }
  .box { margin-top: .15rem; width: 1rem; height: 1rem; border: 1.5px solid }
  .warning { margin-top: 1rem; padding: .5rem; border: 2px solid; font-weight: bold }
  footer { margin-top: 2rem }
  button { font: inherit; min-height: 44px; width: 100%; margin-bottom: 1.5rem; border: 0;
           border-radius: .5rem; background: #111; color: #fff; cursor: pointer }
  @media print { button { display: none } body { padding: 0; max-width: none } }`;

function paragraph(lines: (string | null | undefined)[]): string {
  return `<p>${escaped(lines.filter(Boolean).join("\n"))}</p>`;
}

function destination(delivery: Delivery): (string | undefined)[] {
  if (delivery.method === "free-collection") return [];
  if (delivery.method === "locker-to-locker") {
    const { name, code, address } = delivery.locker;
    return [`${name} (${code})`, address];
  }
  const { address, suburb, city, province, postal_code } = delivery;
  return [address, suburb, `${city}, ${province}, ${postal_code}`];
}

/** A line that has nothing to print still goes in the box. */
function packed(line: Line): Part[] {
  if (line.goods.kind === "setup") return [];
  return partsOf({ ...line, making: line.making ?? USUAL_MAKING });
}

/** A row for each colour or part, as that is what is counted into the box. */
function rows(line: Line): string[] {
  const title = unitsOf(line) > line.quantity ? `${line.quantity} × ${line.title}` : line.title;
  const answers = (line.choice.answers ?? []).map(
    ({ label, value }) => `<p>${escaped(label)}: <bdi>${escaped(value)}</bdi></p>`,
  );
  return packed(line).map((part, at) => {
    const details =
      part.name &&
      `${part.name === line.title ? "" : `${part.name}: `}${part.material}, ${describeSettings(part)}`;
    const taken = takenOf(line, part.color);
    return `<tr><td class="narrow"><div class="box"></div></td>
      <td>${paragraph([at === 0 ? title : null, details, taken > 0 ? `${taken} from the shelf` : null])}
        ${at === 0 ? answers.join("") : ""}</td>
      <td class="narrow">${escaped(part.color ?? "")}</td>
      <td class="narrow count">${part.units}</td></tr>`;
  });
}

function warning(order: Order): string {
  if (order.status === "cancelled") return '<p class="warning">This order is cancelled.</p>';
  if (isUndecided(order)) return '<p class="warning">This order was refunded in full.</p>';
  if (isOnDeposit(order)) return '<p class="warning">The balance is not paid yet.</p>';
  return ledgerOf(order).paid ? "" : '<p class="warning">This order is not paid.</p>';
}

/** A whole page that goes in the box. It has no prices, as the parcel may be a gift. */
export function packingSlip(order: Order, settings: Settings): string {
  const { reference, customer, company, delivery, notes, waybill_number } = order;
  const units = order.lines.flatMap(packed).reduce((sum, part) => sum + part.units, 0);
  const waybill = waybill_number && `Waybill ${waybill_number}`;
  const theirNumber = company?.order_number && `Your order number ${company.order_number}`;
  const contact = [settings.email, settings.phone && formatPhone(settings.phone)];
  return `<!doctype html><html lang="en-ZA"><meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Packing slip ${reference}</title><style>${STYLE}</style>
    <button>Print</button>
    <header>
      <div><p>Packing slip</p><h1>${reference}</h1></div>
      ${paragraph([settings.name, `Ordered ${localDate(new Date(order.placed_at))}`])}
    </header>
    ${warning(order)}
    <div class="columns">
      <div><h2>For</h2>${paragraph([company?.name, fullName(customer), formatPhone(customer.phone), theirNumber])}</div>
      <div><h2>Delivery</h2>
        ${paragraph([DELIVERY_WORDING[delivery.method].title, ...destination(delivery), waybill])}</div>
    </div>
    <table>
      <tr><td></td><th>Item</th><th class="narrow">Colour</th><th class="narrow count">Units</th></tr>
      ${order.lines.flatMap(rows).join("")}
      <tr><td></td><td colspan="2">In all</td><td class="narrow count">${units}</td></tr>
    </table>
    ${notes ? `<h2>Notes</h2>${paragraph([notes])}` : ""}
    <footer>${paragraph(["Thank you for your order.", contact.filter(Boolean).join(" · ")])}</footer>
    <script>${SLIP_SCRIPT}</script></html>`;
}
