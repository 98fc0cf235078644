import type { Document } from "@lbl/domain/books/document";
import type { Party } from "@lbl/domain/books/invoice";
import { formatCents } from "@lbl/domain/values/rand";
import type { MedusaContainer } from "@medusajs/framework/types";
import { readLogoPng } from "../content/website";
import { COLORS, PAGE, Sheet, type TextStyle } from "./pdf-sheet";

const LEFT: TextStyle = { x: PAGE.left, width: 270 };
const RIGHT: TextStyle = { x: 335, width: PAGE.right - 335, align: "right" };
const WHOLE: TextStyle = { x: PAGE.left, width: PAGE.right - PAGE.left };
const LABEL = { size: 8, bold: true, color: COLORS.muted };
const COLUMNS: TextStyle[] = [
  { x: PAGE.left, width: 265 },
  { x: 320, width: 35, align: "right" },
  { x: 360, width: 85, align: "right" },
  { x: 450, width: 95, align: "right" },
];
const PADDING = 7;

function details({ lines, vat_number }: Party): string {
  const given = lines.map((line) => line.replace(/\s*\n\s*/g, ", "));
  return [...given, ...(vat_number ? [`VAT number ${vat_number}`] : [])].join("\n");
}

function writeHeading(sheet: Sheet, { title, facts, seller, buyer, opening }: Document): void {
  const large = { size: 17, bold: true, color: COLORS.accent };
  const nameEnd = sheet.write(seller.name, { ...LEFT, ...large });
  const titleEnd = sheet.write(title, { ...RIGHT, ...large });
  sheet.y = Math.max(
    sheet.write(details(seller), { ...LEFT, color: COLORS.muted }, nameEnd + 6),
    sheet.write(facts.join("\n"), RIGHT, titleEnd + 6),
  );

  sheet.y = sheet.write("TO", { ...WHOLE, ...LABEL }, sheet.y + 26) + 2;
  sheet.y = sheet.write(buyer.name, { ...WHOLE, size: 11, bold: true });
  sheet.y = sheet.write(details(buyer), { ...WHOLE, color: COLORS.muted }) + 26;
  if (opening) sheet.y = sheet.write(opening, WHOLE) + 14;
}

function writeRow(sheet: Sheet, cells: string[], style: Partial<TextStyle> = {}): void {
  const ends = COLUMNS.map((column, at) => sheet.write(cells[at] ?? "", { ...column, ...style }));
  sheet.y = Math.max(...ends) + PADDING - 2;
}

function writeLines(sheet: Sheet, { lines, vat_cents }: Document): void {
  function writeHeadings(): void {
    writeRow(
      sheet,
      ["DESCRIPTION", "QTY", "PRICE", vat_cents === null ? "AMOUNT" : "INCL. VAT"],
      LABEL,
    );
    sheet.rule(PAGE.left, COLORS.accent);
  }
  writeHeadings();
  for (const { description, quantity, unit_cents } of lines) {
    const column = { ...LEFT, ...COLUMNS[0] };
    // A row stays in one piece unless it is very long, as with several long answers.
    const isLong = sheet.heightOf(description, column) > (PAGE.bottom - PAGE.top) / 2;
    const [first = "", ...rest] = isLong ? description.split("\n") : [description];
    if (sheet.makeRoom(sheet.heightOf(first, column) + 2 * PADDING)) writeHeadings();
    sheet.y += PADDING;
    writeRow(sheet, [
      first,
      String(quantity),
      formatCents(unit_cents),
      formatCents(unit_cents * quantity),
    ]);
    for (const more of rest) {
      sheet.makeRoom(sheet.heightOf(more, column) + PADDING);
      writeRow(sheet, [more]);
    }
    sheet.rule();
  }
}

function writeTotals(sheet: Sheet, { total: [name, cents], vat_cents }: Document): void {
  function writeSum(label: string, amount: number, style: Partial<TextStyle> = {}): void {
    sheet.write(label, { x: 285, width: 135, align: "right", ...style });
    sheet.y =
      sheet.write(formatCents(amount), { x: 425, width: 120, align: "right", ...style }) + 4;
  }
  sheet.makeRoom(80);
  sheet.y += 12;
  if (vat_cents !== null) {
    writeSum("Total excl. VAT", cents - vat_cents);
    writeSum("VAT", vat_cents);
  }
  writeSum(name, cents, { size: 12, bold: true });
}

function writeNotes(sheet: Sheet, { notes }: Document): void {
  const style = { ...WHOLE, color: COLORS.muted };
  sheet.y += 10;
  for (const note of notes) {
    sheet.y += 10;
    for (const paragraph of note.split(/\s*\n\s*/)) {
      sheet.makeRoom(sheet.heightOf(paragraph, style));
      sheet.y = sheet.write(paragraph, style);
    }
  }
}

/** An invoice, a note or a quotation. What it says is frozen, and only the logo is today's. */
export async function documentPdf(container: MedusaContainer, document: Document): Promise<Buffer> {
  const Title = `${document.title} ${document.name}`;
  const sheet = await Sheet.open({
    Title,
    Author: document.seller.name,
    CreationDate: new Date(document.issued_at),
  });
  const logo = await readLogoPng(container);
  if (logo) sheet.draw(logo, 150, 50);
  writeHeading(sheet, document);
  writeLines(sheet, document);
  writeTotals(sheet, document);
  writeNotes(sheet, document);
  return sheet.finish(Title);
}
