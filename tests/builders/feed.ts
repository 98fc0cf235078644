import { SaxesParser } from "saxes";

/** Each element's text by its name, in a list because some repeat. */
export type FeedItem = Record<string, string[]>;

/** Reads a merchant feed with a strict parser, which throws at anything that is not well-formed. */
export function parseFeed(xml: string): FeedItem[] {
  const items: FeedItem[] = [];
  const path: string[] = [];
  const parser = new SaxesParser({ xmlns: true });
  parser.on("opentag", ({ local }) => {
    path.push(local);
    if (local === "item") items.push({});
  });
  parser.on("closetag", () => path.pop());
  parser.on("text", (text) => {
    const name = path.slice(3).join(".");
    if (name) (items.at(-1)![name] ??= []).push(text);
  });
  parser.write(xml).close();
  return items;
}
