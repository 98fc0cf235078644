import { byteOrderMark, decodeText } from "../../values/text.ts";

const [NEWLINE, RETURN, SPACE, PLUS, COMMA, MINUS, DOT, SLASH, ZERO, BACKSLASH, LETTER_E] = [
  10, 13, 32, 43, 44, 45, 46, 47, 48, 92, 101,
];
const POWERS_OF_TEN = Array.from({ length: 23 }, (_, power) => 10 ** power);

/** Text as UTF-8 with no byte-order mark. UTF-8 is not decoded, which would slow reading by 65%. */
export function plainText(bytes: Uint8Array): Uint8Array {
  const mark = byteOrderMark(bytes);
  if (mark === "utf-8") return bytes.subarray(3);
  return mark ? new TextEncoder().encode(decodeText(bytes)) : bytes;
}

/** Reads words and numbers straight from bytes, since a model can hold tens of millions. */
export class Scanner {
  at = 0;
  readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  /** Moves to the next word. False at the end of the text. */
  skipSpace(): boolean {
    const { bytes } = this;
    while (this.at < bytes.length && bytes[this.at]! <= SPACE) this.at++;
    return this.at < bytes.length;
  }

  /** Moves to the next word of this line, which a backslash continues. False if there is none. */
  skipSpaceInLine(): boolean {
    for (; this.at < this.bytes.length; this.at++) {
      const byte = this.bytes[this.at]!;
      if (byte === NEWLINE || byte === RETURN) return false;
      if (byte === BACKSLASH) {
        this.at++;
        return this.skipSpace();
      }
      if (byte > SPACE) return true;
    }
    return false;
  }

  skipWord(): void {
    const { bytes } = this;
    while (this.at < bytes.length && bytes[this.at]! > SPACE) this.at++;
  }

  skipLine(): void {
    const { bytes } = this;
    while (this.at < bytes.length && bytes[this.at] !== NEWLINE && bytes[this.at] !== RETURN) {
      this.at++;
    }
  }

  /** Passes a lower-case word, if it is next in any case. */
  take(word: string): boolean {
    for (let index = 0; index < word.length; index++) {
      if (((this.bytes[this.at + index] ?? 0) | 32) !== word.charCodeAt(index)) return false;
    }
    if ((this.bytes[this.at + word.length] ?? 0) > SPACE) return false;
    this.at += word.length;
    return true;
  }

  /** NaN for anything else. A comma is a decimal point, as some locales export it. */
  number(): number {
    const { bytes } = this;
    this.skipSpace();
    const sign = this.#sign();
    let { at } = this;
    let value = 0;
    let digits = 0;
    let point = -1;
    for (; at < bytes.length; at++) {
      const byte = bytes[at]!;
      if (byte >= ZERO && byte <= ZERO + 9) {
        value = value * 10 + byte - ZERO;
        digits++;
      } else if ((byte === DOT || byte === COMMA) && point < 0) point = digits;
      else break;
    }
    this.at = at;
    const exponent = this.#exponent() - (point < 0 ? 0 : digits - point);
    // Quotes and what comes before them in ASCII end a number, as does OBJ's slash.
    const next = bytes[this.at] ?? 0;
    const ended = next <= 34 || next === 39 || next === SLASH || next === BACKSLASH;
    if (digits === 0 || !ended) return NaN;
    const power = POWERS_OF_TEN[Math.abs(exponent)] ?? 10 ** Math.abs(exponent);
    return sign * (exponent < 0 ? value / power : value * power);
  }

  #sign(): number {
    const byte = this.bytes[this.at];
    if (byte === MINUS || byte === PLUS) this.at++;
    return byte === MINUS ? -1 : 1;
  }

  #exponent(): number {
    if (((this.bytes[this.at] ?? 0) | 32) !== LETTER_E) return 0;
    this.at++;
    const sign = this.#sign();
    for (let value = 0; ; this.at++) {
      const digit = (this.bytes[this.at] ?? 0) - ZERO;
      if (digit < 0 || digit > 9) return sign * value;
      value = value * 10 + digit;
    }
  }
}
