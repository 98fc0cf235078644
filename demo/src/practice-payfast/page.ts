import { escapeHtml } from "@lbl/domain/values/html";
import { formatRand } from "@lbl/domain/values/rand";

const escape = (text: string | null): string => escapeHtml(text ?? "");

const STYLE = `
  body { margin: 0; background: #eef1f5; color: #17202c; font: 17px/1.5 system-ui, sans-serif }
  main { max-width: 24rem; margin: 8vh auto; padding: 1.5rem; background: #fff; border-radius: 1rem; overflow-wrap: anywhere }
  h1 { margin: 0; font-size: 1.3rem } strong { display: block; font-size: 2.2rem }
  .note { padding: .6rem .8rem; border-radius: .5rem; background: #fff3cd }
  button { width: 100%; min-height: 3rem; margin-top: .6rem; border: 2px solid #17202c; border-radius: .6rem; background: #fff; color: inherit; font: inherit; font-weight: 600; cursor: pointer }
  button:first-of-type { background: #17202c; color: #fff }`;

function page(title: string, body: string): string {
  return `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="robots" content="noindex">
<link rel="icon" href="data:,"><title>${title}</title><style>${STYLE}</style>
<main><h1>${title}</h1>${body}</main></html>`;
}

/** Posts the signed form on again, with `paymentId`, so that a double tap is one payment. */
export function paymentPage(form: URLSearchParams, paymentId: string): string {
  const hidden = [...form, ["payment_id", paymentId] as const]
    .map(([name, value]) => `<input type="hidden" name="${escape(name)}" value="${escape(value)}">`)
    .join("");
  return page(
    "Practice payment",
    `<p class="note">This demo page stands in for PayFast. No money moves.</p>
<p>${escape(form.get("item_name"))}<strong>${formatRand(Number(form.get("amount")))}</strong></p>
<p>${escape(form.get("item_description"))}</p>
<p>For ${escape(form.get("name_first"))} ${escape(form.get("name_last"))}</p>
<form method="post" action="pay">${hidden}<button>Pay</button><button formaction="cancel">Cancel</button></form>`,
  );
}

export function refusalPage(reason: string): string {
  return page("Payment refused", `<p>${escape(reason)}</p>`);
}
