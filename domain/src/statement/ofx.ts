import { decodeHTMLStrict } from "entities/decode";
import { quoted, unreadable } from "../values/saved-file.ts";
import { readCents } from "./amounts.ts";
import { plainDate } from "../values/written-dates.ts";
import { type Credit, describe, EXPORT_AGAIN, tidy } from "./statement.ts";

/** OFX 1 is SGML whose value tags are left open, which no XML parser takes. This reads both versions. */

/** A tag may have a namespace's prefix, attributes and spaces. */
const tag = (name: string): string => `(?:[\\w-]{1,20}:)?${name}(?:\\s[^<>]*)?>`;
const opening = (name: string): RegExp => new RegExp(`<${tag(name)}`, "i");

export const isOfx = (text: string): boolean =>
  opening("OFX").test(text.slice(0, 5000)) || /^\s*OFXHEADER/i.test(text.slice(0, 5000));

const IN_TYPES = /^(?:CREDIT|DEP|DIRECTDEP|INT|DIV|)$/;
const EITHER_WAY_TYPES = /^(?:XFER|ATM|POS|OTHER)$/;

function valueOf(block: string, name: string): string {
  const pattern = new RegExp(`<${tag(name)}\\s*(?:<!\\[CDATA\\[(.{0,1000}?)\\]\\]>|([^<]*))`, "is");
  const [, literal, escaped = ""] = pattern.exec(block) ?? [];
  return tidy(literal ?? decodeHTMLStrict(escaped));
}

export function ofxCredits(text: string): Credit[] {
  if (!new RegExp(`</${tag("OFX")}`, "i").test(text))
    throw unreadable(`This OFX file is cut short. ${EXPORT_AGAIN}`);
  const currency = valueOf(text, "CURDEF").toUpperCase();
  if (currency && currency !== "ZAR") {
    throw unreadable(`This statement is in ${quoted(currency)}, and the shop is paid in rand.`);
  }
  const [, ...blocks] = text.split(opening("STMTTRN"));
  const typeOf = (block: string): string => valueOf(block, "TRNTYPE").toUpperCase();
  // The sign is meant to give the direction. Where no amount has one, only the type is left.
  const signed = blocks.some((block) => /^[-−–(]/.test(valueOf(block, "TRNAMT")));
  const hasBareDebits = !signed && blocks.some((block) => typeOf(block) === "DEBIT");
  return blocks.flatMap((block, at) => {
    const refusal = (what: string, value: string): Error =>
      unreadable(`Transaction ${at + 1} has ${quoted(value)} for its ${what}. ${EXPORT_AGAIN}`);
    const amount = valueOf(block, "TRNAMT");
    // OFX never groups thousands, so a third decimal is only padding.
    const cents = readCents(amount.replace(/([.,]\d\d)0+$/, "$1"));
    if (cents === null) throw refusal("amount", amount);
    const type = typeOf(block);
    if (cents <= 0 || type === "DEBIT") return [];
    if (!signed && !IN_TYPES.test(type) && (hasBareDebits || !EITHER_WAY_TYPES.test(type))) {
      throw unreadable(
        `Transaction ${at + 1} has the type ${quoted(type)} and no amount has a minus, so it is not clear whether the money came in or went out. Export it as CSV instead.`,
      );
    }
    const posted = valueOf(block, "DTPOSTED");
    const date = plainDate(posted.slice(0, 8)) ?? plainDate(posted);
    if (!date) throw refusal("date", posted);
    return { date, cents, text: describe(["NAME", "MEMO"].map((name) => valueOf(block, name))) };
  });
}
