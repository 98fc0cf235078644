import { escapeXml } from "../values/html.ts";

/** XML 1.0 cannot hold these, even escaped. */
const ILLEGAL = /[^\t\n\r\P{Cc}]|[\p{Cs}\p{Noncharacter_Code_Point}]/gu;

/** At most so many characters, without cutting one in half. */
export function clip(text: string, most: number): string {
  return text.length <= most ? text : Array.from(text).slice(0, most).join("");
}

/** Nothing when there is no value. */
export function element(name: string, value: string | number | null | undefined): string {
  const text = String(value ?? "")
    .replace(ILLEGAL, " ")
    .trim();
  return text && `<${name}>${escapeXml(text)}</${name}>`;
}

/** One child a line. */
export function parent(name: string, children: string[]): string {
  return `<${name}>\n${children.map((child) => child && `  ${child}\n`).join("")}</${name}>`;
}
