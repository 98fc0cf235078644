import { buffer } from "node:stream/consumers";
import type { Font } from "fontkit";

/** A4 in points, less its margins. */
export const PAGE = { left: 50, right: 545, top: 50, bottom: 770 };
export const COLORS = { ink: "#1c2622", muted: "#59605a", accent: "#123430", rule: "#d5d9d6" };

export interface TextStyle {
  x: number;
  width: number;
  size?: number;
  bold?: boolean;
  color?: string;
  align?: "left" | "right" | "center";
}

/** PDF's own fonts know only Western European letters, and not Tshivenda's ṱ or ḓ. */
const FONTS = { regular: "DejaVuSans.ttf", bold: "DejaVuSans-Bold.ttf" };

const fontPath = (file: string): string => require.resolve(`dejavu-fonts-ttf/ttf/${file}`);

/** A character that the font lacks is written as its number, where it would be an empty box. */
function drawable(text: string, font: Font): string {
  return text.replace(/[^\s\p{Cf}]/gu, (character) => {
    const code = character.codePointAt(0) ?? 0;
    return font.hasGlyphForCodePoint(code) ? character : `[U+${code.toString(16).toUpperCase()}]`;
  });
}

const RIGHT_TO_LEFT =
  /([\p{sc=Hebrew}\p{sc=Arabic}](?:[^\p{L}\n]*[\p{sc=Hebrew}\p{sc=Arabic}\d]\p{M}*)*)/u;

/**
 * A line's runs as they stand from left to right. PDFKit sets words in that order and turns each one round
 * by its script, so words that run the other way are joined into one, and their numbers are kept apart.
 */
function runsOf(line: string): string[] {
  return line
    .split(RIGHT_TO_LEFT)
    .flatMap((run, at) =>
      at % 2
        ? run
            .replaceAll(" ", "\u00a0")
            .split(/(\p{Nd}+(?:[.,:/]\p{Nd}+)*)/u)
            .toReversed()
        : run,
    )
    .filter(Boolean);
}

let regular: Font | undefined;

/** A PDF that is written from the top down. */
export class Sheet {
  /** Where the next thing goes. */
  y = PAGE.top;
  readonly #pdf: PDFKit.PDFDocument;
  readonly #font: Font;

  private constructor(pdf: PDFKit.PDFDocument, font: Font) {
    this.#pdf = pdf;
    this.#font = font;
    for (const [name, file] of Object.entries(FONTS)) {
      pdf.registerFont(name, fontPath(file));
    }
  }

  /** The library is loaded on first use, so that an idle shop does not hold it. */
  static async open(info: PDFKit.DocumentInfo): Promise<Sheet> {
    const { default: PdfDocument } = await import("pdfkit");
    // Safe: the file holds one font, not a collection.
    regular ??= (await (await import("fontkit")).open(fontPath(FONTS.regular))) as Font;
    const options = { size: "A4", margin: 0, bufferPages: true, lang: "en-ZA", displayTitle: true };
    return new Sheet(new PdfDocument({ ...options, info }), regular);
  }

  #styled({ size = 9.5, bold, color = COLORS.ink }: TextStyle): PDFKit.PDFDocument {
    return this.#pdf
      .font(bold ? "bold" : "regular")
      .fontSize(size)
      .fillColor(color);
  }

  heightOf(text: string, style: TextStyle): number {
    return this.#styled(style).heightOfString(drawable(text, this.#font), {
      width: style.width,
      lineGap: 2,
    });
  }

  /** Writes at `y`, and gives where the text ends. */
  write(text: string, style: TextStyle, y = this.y): number {
    const { x, width, align } = style;
    const pdf = this.#styled(style);
    const options = { width, align, lineGap: 2 };
    const shown = drawable(text, this.#font);
    // PDFKit can continue a line only when it is set from the left.
    if (align || !RIGHT_TO_LEFT.test(shown)) return pdf.text(shown, x, y, options).y;
    Object.assign(pdf, { x, y });
    for (const runs of shown.split("\n").map(runsOf))
      runs.forEach((run, at) => pdf.text(run, { ...options, continued: at < runs.length - 1 }));
    return pdf.y;
  }

  /** At the left margin, within these points, and goes on below it. */
  draw(png: Buffer, width: number, height: number): void {
    this.#pdf.image(png, PAGE.left, this.y, { fit: [width, height], valign: "bottom" });
    this.y += height + 10;
  }

  rule(from = PAGE.left, color = COLORS.rule): void {
    this.#pdf.moveTo(from, this.y).lineTo(PAGE.right, this.y).lineWidth(0.75).stroke(color);
  }

  /** Turns the page if `height` does not fit on this one, and says whether it did. */
  makeRoom(height: number): boolean {
    if (this.y + height <= PAGE.bottom) return false;
    this.#pdf.addPage();
    this.y = PAGE.top;
    return true;
  }

  finish(footer: string): Promise<Buffer> {
    const { count } = this.#pdf.bufferedPageRange();
    const style = { x: PAGE.left, width: PAGE.right - PAGE.left, size: 8, color: COLORS.muted };
    for (let page = 0; page < count; page++) {
      this.#pdf.switchToPage(page);
      this.write(
        `${footer} · page ${page + 1} of ${count}`,
        { ...style, align: "center" },
        PAGE.bottom + 25,
      );
    }
    this.#pdf.end();
    return buffer(this.#pdf);
  }
}
