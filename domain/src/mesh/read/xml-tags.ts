import { decodeXML } from "entities/decode";
import { cutShort } from "../../values/damage.ts";
import { decodeText } from "../../values/text.ts";
import { plainText, Scanner } from "./scanner.ts";

const [SPACE, BANG, QUOTE, APOSTROPHE, DASH, SLASH, COLON, OPEN, EQUALS, CLOSE, BRACKET] = [
  32, 33, 34, 39, 45, 47, 58, 60, 61, 62, 91,
];

/**
 * Steps through the tags of an XML file, ignoring namespace prefixes. A general parser makes strings
 * and objects for each of a model's millions of tags; this makes none, and expands no DTD.
 */
export class XmlTags {
  /** Whether the current tag is an end tag. */
  closing = false;
  readonly #text: Scanner;
  #next = 0;
  #nameStart = 0;
  #nameEnd = 0;
  /** Name start, name end, value start and value end of each attribute. */
  readonly #attributes = new Int32Array(4 * 64);
  #attributesEnd = 0;

  constructor(bytes: Uint8Array) {
    this.#text = new Scanner(plainText(bytes));
  }

  /** False after the last tag. */
  next(): boolean {
    const { bytes } = this.#text;
    let at = this.#next;
    for (;;) {
      while (at < bytes.length && bytes[at] !== OPEN) at++;
      if (++at >= bytes.length) return false;
      if (bytes[at] !== BANG) break;
      at = this.#endOfAside(at);
    }
    this.closing = bytes[at] === SLASH;
    this.#nameStart = this.closing ? ++at : at;
    for (; bytes[at]! > SPACE && bytes[at] !== SLASH && bytes[at] !== CLOSE; at++) {
      if (bytes[at] === COLON) this.#nameStart = at + 1;
    }
    this.#nameEnd = at;
    this.#next = this.#readAttributes(at);
    return true;
  }

  is(name: string): boolean {
    return this.#spells(this.#nameStart, this.#nameEnd, name);
  }

  /** NaN when the attribute is missing or is not a number. */
  number(name: string): number {
    const index = this.#find(name);
    if (index < 0) return NaN;
    this.#text.at = this.#attributes[index + 2]!;
    return this.#text.number();
  }

  string(name: string): string | undefined {
    const index = this.#find(name);
    if (index < 0) return undefined;
    const [start, end] = [this.#attributes[index + 2], this.#attributes[index + 3]];
    return decodeXML(decodeText(this.#text.bytes.subarray(start, end)));
  }

  get attributeCount(): number {
    return this.#attributesEnd / 4;
  }

  has(name: string): boolean {
    return this.#find(name) >= 0;
  }

  /** The start of what stands between this tag and the next. */
  text(): string {
    const start = this.#text.bytes.subarray(this.#next + 1, this.#next + 200);
    return decodeText(start).split("<", 1)[0]!.trim();
  }

  /** A comment, CDATA or a declaration. */
  #endOfAside(start: number): number {
    const { bytes } = this.#text;
    const doubled = { [DASH]: DASH, [BRACKET]: BRACKET + 2 }[bytes[start + 1] ?? 0];
    for (let at = start; at < bytes.length; at++) {
      if (bytes[at] !== CLOSE) continue;
      if (!doubled || (bytes[at - 1] === doubled && bytes[at - 2] === doubled)) return at;
    }
    throw cutShort("3MF");
  }

  #readAttributes(from: number): number {
    const { bytes } = this.#text;
    const attributes = this.#attributes;
    let count = 0;
    let nameStart = from;
    let nameEnd = from;
    for (let at = from; at < bytes.length; at++) {
      const byte = bytes[at]!;
      if (byte === CLOSE) {
        this.#attributesEnd = count;
        return at;
      }
      if (byte === QUOTE || byte === APOSTROPHE) {
        const valueStart = ++at;
        while (at < bytes.length && bytes[at] !== byte) at++;
        if (count === attributes.length) continue;
        attributes[count++] = nameStart;
        attributes[count++] = nameEnd;
        attributes[count++] = valueStart;
        attributes[count++] = at;
      } else if (byte > SPACE && byte !== EQUALS && byte !== COLON) {
        if (nameEnd !== at) nameStart = at;
        nameEnd = at + 1;
      }
    }
    throw cutShort("3MF");
  }

  #find(name: string): number {
    for (let index = 0; index < this.#attributesEnd; index += 4) {
      if (this.#spells(this.#attributes[index]!, this.#attributes[index + 1]!, name)) return index;
    }
    return -1;
  }

  #spells(start: number, end: number, name: string): boolean {
    if (end - start !== name.length) return false;
    for (let index = 0; index < name.length; index++) {
      if (this.#text.bytes[start + index] !== name.charCodeAt(index)) return false;
    }
    return true;
  }
}
