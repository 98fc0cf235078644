import type { Settings } from "../platform/settings.ts";
import { escaped } from "../values/html.ts";
import { formatPhone } from "../values/phone.ts";

export type Row = [label: string, value: string, ...notes: string[]];

export type Block =
  | { paragraph: string }
  | { title: string; rows: Row[]; total?: Row }
  | { button: string; url: string };

/** What an e-mail says. Every string is plain text, whoever typed it. */
export interface Letter {
  subject: string;
  heading: string;
  blocks: Block[];
}

export interface Email {
  subject: string;
  text: string;
  html: string;
}

function blockText(block: Block): string {
  if ("paragraph" in block) return block.paragraph;
  if ("button" in block) return `${block.button}:\n${block.url}`;
  const rows = block.total ? [...block.rows, block.total] : block.rows;
  const lines = rows.flatMap(([label, value, ...notes]) => [
    `${label}: ${value}`,
    ...notes.map((note) => `  ${note}`),
  ]);
  return [block.title.toUpperCase(), ...lines].join("\n");
}

// Mail programs drop style sheets and block pictures, so it is all inline styles, in the shop's colours.
const CELL = "padding:8px 0;border-top:1px solid #e3d7c1;vertical-align:top";

function rowHtml([label, value, ...notes]: Row, weight: "normal" | "bold"): string {
  const style = `${CELL};font-weight:${weight}`;
  const below = notes.map(
    (note) =>
      `<div style="color:#59605a;font-size:14px;white-space:pre-wrap">${escaped(note)}</div>`,
  );
  return `<tr><td style="${style}">${escaped(label)}${below.join("")}</td><td align="right" style="${style};padding-left:12px;min-width:90px">${escaped(value)}</td></tr>`;
}

function blockHtml(block: Block): string {
  if ("paragraph" in block) return `<p style="margin:0 0 16px">${escaped(block.paragraph)}</p>`;
  if ("button" in block) {
    return `<p style="margin:24px 0"><a href="${escaped(block.url)}" style="display:inline-block;padding:12px 24px;border-radius:24px;background:#b93a09;color:#ffffff;font-weight:bold;text-decoration:none">${escaped(block.button)}</a></p>`;
  }
  const rows = block.rows.map((row) => rowHtml(row, "normal")).join("");
  return `<h2 style="margin:24px 0 8px;font-size:17px">${escaped(block.title)}</h2>
<table width="100%" cellpadding="0" cellspacing="0" style="margin-bottom:16px;font-size:15px">${rows}${block.total ? rowHtml(block.total, "bold") : ""}</table>`;
}

function signature({ name, email, phone, legal_details, vat_number }: Settings): string {
  const contact = [email, phone && formatPhone(phone)].filter(Boolean).join(" | ");
  const vat = vat_number && `VAT number ${vat_number}`;
  return [name, contact, legal_details, vat].filter(Boolean).join("\n");
}

/** Sets a letter as branded HTML and as text that says the same. */
export function layOut(
  { subject, heading, blocks }: Letter,
  shop: Settings,
  logoUrl?: string | null,
): Email {
  const logo = logoUrl
    ? `<img src="${escaped(logoUrl)}" alt="" height="40" style="vertical-align:middle;margin-right:12px;border-radius:8px;background:#ffffff">`
    : "";
  const html = `<!DOCTYPE html>
<html lang="en-ZA"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"><title>${escaped(subject)}</title></head>
<body style="margin:0;padding:12px;background:#fbf6ec">
<table role="presentation" align="center" width="100%" cellpadding="0" cellspacing="0" style="max-width:560px;table-layout:fixed;overflow-wrap:break-word;font:16px/1.5 Helvetica,Arial,sans-serif;color:#1c2622">
<tr><td style="padding:18px 20px;border-radius:12px 12px 0 0;border-bottom:4px solid #ff7a33;background:#123430;color:#ffffff;font-size:20px;font-weight:bold">${logo}${escaped(shop.name)}</td></tr>
<tr><td style="padding:24px 20px 8px;background:#ffffff">
<h1 style="margin:0 0 16px;font-size:24px;line-height:1.25">${escaped(heading)}</h1>
${blocks.map(blockHtml).join("\n")}
</td></tr>
<tr><td style="padding:16px 20px;color:#59605a;font-size:13px">${escaped(signature(shop))}</td></tr>
</table></body></html>`;
  return {
    subject: subject.replace(/[\s\p{Cc}]+/gu, " "),
    text: [heading, ...blocks.map(blockText), `-- \n${signature(shop)}`].join("\n\n"),
    html,
  };
}
