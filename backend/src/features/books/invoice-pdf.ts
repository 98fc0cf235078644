import { type Invoice, invoiceTitle, type Party } from "@lbl/domain/books/invoice";
import { localDate } from "@lbl/domain/values/calendar";
import { formatCents } from "@lbl/domain/values/rand";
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

const TOTAL_LABELS = { invoice: "Total", credit_note: "Total credited", debit_note: "Total added" };

function details({ lines, vat_number }: Party): string {
  const given = lines.map((line) => line.replace(/\s*\n\s*/g, ", "));
  return [...given, ...(vat_number ? [`VAT number ${vat_number}`] : [])].join("\n");
}

function writeHeading(sheet: Sheet, invoice: Invoice): void {
  const { seller, buyer, adjusts } = invoice;
  const facts = [
    `Number ${invoice.number}`,
    `Date ${localDate(new Date(invoice.issued_at))}`,
    `Order ${invoice.reference}`,
    ...(adjusts ? [`For invoice ${adjusts.number}`] : []),
  ];
  const large = { size: 17, bold: true, color: COLORS.accent };
  const nameEnd = sheet.write(seller.name, { ...LEFT, ...large });
  const titleEnd = sheet.write(invoiceTitle(invoice), { ...RIGHT, ...large });
  sheet.y = Math.max(
    sheet.write(details(seller), { ...LEFT, color: COLORS.muted }, nameEnd + 6),
    sheet.write(facts.join("\n"), RIGHT, titleEnd + 6),
  );

  sheet.y = sheet.write("TO", { ...WHOLE, ...LABEL }, sheet.y + 26) + 2;
  sheet.y = sheet.write(buyer.name, { ...WHOLE, size: 11, bold: true });
  sheet.y = sheet.write(details(buyer), { ...WHOLE, color: COLORS.muted }) + 26;
}

function writeRow(sheet: Sheet, cells: string[], style: Partial<TextStyle> = {}): void {
  const ends = COLUMNS.map((column, at) => sheet.write(cells[at] ?? "", { ...column, ...style }));
  sheet.y = Math.max(...ends) + PADDING - 2;
}

function writeLines(sheet: Sheet, { lines, vat_cents }: Invoice): void {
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
    const height = sheet.heightOf(description, { ...LEFT, ...COLUMNS[0] });
    if (sheet.makeRoom(height + 2 * PADDING)) writeHeadings();
    sheet.y += PADDING;
    writeRow(sheet, [
      description,
      String(quantity),
      formatCents(unit_cents),
      formatCents(unit_cents * quantity),
    ]);
    sheet.rule();
  }
}

function writeTotals(sheet: Sheet, { kind, cents, vat_cents, note }: Invoice): void {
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
  writeSum(TOTAL_LABELS[kind], cents, { size: 12, bold: true });

  const style = { ...WHOLE, color: COLORS.muted };
  sheet.y += 20;
  sheet.makeRoom(sheet.heightOf(note, style));
  sheet.write(note, style);
}

/** Made from the frozen invoice alone, so it is the same file each time. */
export async function invoicePdf(invoice: Invoice): Promise<Buffer> {
  const Title = `${invoiceTitle(invoice)} ${invoice.number}`;
  const sheet = await Sheet.open({
    Title,
    Author: invoice.seller.name,
    CreationDate: new Date(invoice.issued_at),
  });
  writeHeading(sheet, invoice);
  writeLines(sheet, invoice);
  writeTotals(sheet, invoice);
  return sheet.finish(Title);
}
