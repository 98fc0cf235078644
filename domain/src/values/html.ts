import { escapeAttribute, escapeUTF8 } from "entities/escape";

/** For an element's text, or a value in double quotes. It writes no `&apos;`, which HTML 4 lacks. */
export const escapeHtml = escapeAttribute;

export const escapeXml = escapeUTF8;

/** Text as HTML, with its line breaks kept. */
export function escaped(text: string): string {
  return escapeHtml(text).replaceAll("\n", "<br>");
}
