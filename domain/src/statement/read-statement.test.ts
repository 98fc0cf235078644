import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { strToU8, unzipSync, zipSync } from "fflate";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import writeSheets from "write-excel-file/node";
import { findReferences } from "../values/reference.ts";
import { isShopError } from "../values/shop-error.ts";
import { readStatement } from "./read-statement.ts";

type Table = (string | number)[][];

const bytes = (file: string | Uint8Array) => (typeof file === "string" ? Buffer.from(file) : file);
const read = async (file: string | Uint8Array) =>
  (await readStatement(bytes(file))).map(({ date, cents, text }) => [
    date,
    cents,
    findReferences(text)[0] ?? null,
  ]);

function csv(table: Table, separator = ",", figure = (rand: number) => rand.toFixed(2)) {
  const cell = (value: string | number) => (typeof value === "number" ? figure(value) : value);
  const safe = (text: string) => (text.includes(separator) ? `"${text}"` : text);
  return table.map((row) => row.map(cell).map(safe).join(separator)).join("\r\n");
}

const workbook = (table: any[][]) =>
  writeSheets(
    table.map((row) => row.map((value) => (value === "" ? null : { value }))),
    { dateFormat: "dd/mm/yyyy" },
  ).toBuffer();

/** The same three invented lines, as each bank lays them out. */
const BANKS: Record<string, Table> = {
  "FNB personal": [
    ["ACCOUNT TRANSACTION HISTORY"],
    ["Balance:", 1900.5, 1900.5],
    ["Date", " Amount", " Balance", " Description"],
    ["2025/03/18", 200, 1900.5, " FNB APP PAYMENT FROM ZOË TOETS"],
    ["2025/03/05", -50, 1700.5, " FEE"],
    ["2025/03/04", 1250.5, 1750.5, " FNB APP PAYMENT FROM lbl k7mqq"],
  ],
  "FNB business": [
    ["Date", "SERVICE FEE", "Amount", "DESCRIPTION", "REFERENCE", "Balance", "CHEQUE NUMBER", ""],
    ["2025-03-04", 0, 1250.5, "FNB APP PAYMENT FROM", "LBLK7MQQ", 1750.5, "0", ""],
    ["2025-03-05", 3.5, -50, "FNB OB PMT", "FILAMENT", 1700.5, "0", ""],
    ["2025-03-18", 0, 200, "FNB APP PAYMENT FROM", "ZOË TOETS", 1900.5, "0", ""],
  ],
  "FNB e-mailed": [
    ["2", "'62000000000'", "'Cheque'"],
    ["5", "'Number'", "'Date'", "'Description1'", "'Description2'", "'Amount'", "'Balance'"],
    ["5", "1", "'04 Mar 2025'", "'Credit'", "'LBL-K7MQQ'", 1250.5, 1750.5],
    ["5", "2", "'05 Mar 2025'", "'Fee'", "''", -50, 1700.5],
    ["5", "3", "'18 Mar 2025'", "'Credit'", "'Zoë Toets'", 200, 1900.5],
  ],
  "Capitec, with debits positive": [
    [
      "Nr",
      "Posting Date",
      "Transaction Date",
      "Description",
      "Debit Amount",
      "Credit Amount",
      "Balance",
    ],
    ["1", "04/03/2025", "03/03/2025", "Payment Received: Lbl-K7Mqqtransfer", "", 1250.5, 1750.5],
    ["2", "05/03/2025", "05/03/2025", "Fee", 50, "", 1700.5],
    ["3", "18/03/2025", "18/03/2025", "Payment Received: Zoë Toets", "", 200, 1900.5],
    ["Total:", "", "", "", 50, 1450.5, ""],
  ],
  "unsigned amounts with a side": [
    ["Effective Date", "Description", "Debit / Credit", "Amount"],
    ["20250304", "LBL-K7MQQ", "CR", 1250.5],
    ["20250305", "Fee", "DR", 50],
    ["20250318", "Zoë Toets", "CR", 200],
  ],
  "Standard Bank, headerless": [
    ["", "0", "OPEN", 500, "OPEN BALANCE", "", "0"],
    ["HIST", "20250304", "", 1250.5, "CREDIT TRANSFER", "LBLK7MQQ1234 5678", "6200"],
    ["HIST", "20250305", "", -50, "SERVICE FEE", "", "1500"],
    ["HIST", "20250318", "", 200, "CREDIT TRANSFER", "ZOË TOETS", "6200"],
    ["", "0", "CLOSE", 1900.5, "CLOSE BALANCE", "", "0"],
  ],
  "Standard Bank, padded": [
    ["7", "020250304", "143", "+0000001250.50", "LBL-K7MQQ"],
    ["8", "020250305", "650", "-0000000050.00", "FEE"],
    ["9", "020250318", "143", "+0000000200.00", "ZOË TOETS"],
  ],
  Absa: [
    ["Date", "Description", "Amount", "Balance"],
    ["20250301", "OPENING BALANCE", 500, 500],
    ["20250304", "ACB CREDIT LBL-K7MQQ", 1250.5, 1750.5],
    ["20250305", "FEE; MONTHLY", -50, 1700.5],
    ["20250318", "ACB CREDIT TOETS, ZOË", 200, 1900.5],
  ],
  "Nedbank, overdrawn": [
    ["Account Number :", "1000000000"],
    ["04Mar2025", "LBL K7MQQ", 1250.5, -749.5],
    ["04Mar2025", "BROUGHT FORWARD", "", -749.5],
    ["18Mar2025", "ZOË TOETS", 200, -549.5],
  ],
};

const CREDITS = [
  ["2025-03-04", 125050, "LBL-K7MQQ"],
  ["2025-03-18", 20000, null],
];

const decimalComma = (rand: number) => String(rand).replace(".", ",");

const SAVED_AS: Record<string, (table: Table) => string | Uint8Array | Promise<Uint8Array>> = {
  "the bank's file": (table) => csv(table),
  "semicolons and decimal commas": (table) => csv(table, ";", decimalComma),
  "grouped thousands": (table) => csv(table, ",", (rand) => rand.toLocaleString("en-US")),
  "rand with no-break spaces": (table) =>
    csv(table, ";", (rand) => `R ${rand.toLocaleString("en-ZA")}`),
  "brackets for debits": (table) =>
    csv(table, ",", (rand) => (rand < 0 ? `(${-rand})` : `${rand}`)),
  "UTF-16 with tabs": (table) => iconv.encode(csv(table, "\t"), "utf-16le", { addBOM: true }),
  "UTF-16 without a mark": (table) => iconv.encode(csv(table), "utf-16be"),
  "Windows-1252": (table) => iconv.encode(csv(table), "windows-1252"),
  "titles, blank rows and NULs": (table) =>
    `\ufeffsep=,\nMarch, as exported\n\n${csv(table).replaceAll("\r\n", "\0\r,,,\r")}\0\0`,
  "lower case": (table) => csv(table).toLowerCase(),
  xlsx: workbook,
  "xlsx with each line in one cell": (table) =>
    workbook(
      csv(table)
        .split("\r\n")
        .map((line) => [line]),
    ),
};

describe.each(Object.entries(BANKS))("%s", (_bank, table) => {
  test.each(Object.entries(SAVED_AS))("as %s", async (_form, save) => {
    const file = bytes(await save(table));
    expect((await read(file)).sort()).toEqual(CREDITS);
    expect(JSON.stringify(await readStatement(file))).toMatch(/zoë/i);
  });
});

const HEADING = "Date,Description,Amount,Balance\n";
const dated = (...dates: string[]) => HEADING + dates.map((date) => `${date},X,10.00,`).join("\n");

test.each([
  [["04/03/2025", "05/03/2025"], "2025-03-04"],
  [["04/03/2025"], "2025-03-04"],
  [["12/10/2025", "11/11/2025"], "2025-10-12"],
  [["3/4/2025", "3/18/2025"], "2025-03-04"],
  [["4.3.25", "18.3.25"], "2025-03-04"],
  [["04-Mrt-25"], "2025-03-04"],
  [["45720.5"], "2025-03-04"],
  [['"20,250,304"'], "2025-03-04"],
  [["2025-03-04T23:30:00"], "2025-03-04"],
])("the first of the dates %j is %s", async (dates, first) => {
  expect((await read(dated(...dates)))[0][0]).toBe(first);
});

test("a workbook's own dates are read, and its arithmetic is rounded to the cent", async () => {
  const row = [new Date("2025-03-04"), "X", 0.1 + 0.2];
  expect(await read(await workbook([["Date", "Description", "Amount"], row]))).toEqual([
    ["2025-03-04", 30, null],
  ]);
});

test("a payer's comma or quote mark in an unquoted file loses no line", async () => {
  const file = `Date, Amount, Balance, Description
2025/03/06, 30.00, 60.00, "Gift, LBL-AAAA3
2025/03/05, 20.00, 30.00, LBL-AAAA2
2025/03/04, 10.00, 10.00, 6" vase LBL-AAAA4"`;
  expect((await read(file)).map(([, cents, reference]) => [cents, reference])).toEqual([
    [3000, "LBL-AAAA3"],
    [2000, "LBL-AAAA2"],
    [1000, "LBL-AAAA4"],
  ]);
});

test("a credit that leaves the balance where it was is pointed out", async () => {
  const lines = ["A,10,10", "B,20,30", "UNPAID,99,30", "C,-5,25"].map(
    (line) => `2025-03-04,${line}`,
  );
  const credits = await readStatement(bytes(HEADING + lines.join("\n")));
  expect(credits.filter((credit) => credit.balance_unmoved)).toMatchObject([{ text: "UNPAID" }]);
});

describe("where no amount has a sign", () => {
  const lines = (out: string, into: string): Table => [
    ["2025-03-03", "Filament", 899, out],
    ["2025-03-04", "Sent to LBL-K7MQQ", 250, out],
    ["2025-03-18", "Zoë Toets", 200, into],
  ];
  const ONLY_CREDIT = [["2025-03-18", 20000, null]];
  const headed = (name: string, table: Table) =>
    csv([["Date", "Description", "Amount", name], ...table]);

  const PAIRS = [
    ["In/Out", "Out", "In"],
    ["In / Uit", "UIT", "IN"],
    ["Withdrawal/Deposit", "Withdrawal", "Deposit"],
    ["W/D", "W", "D"],
    ["Onttrekking/Deposito", "Onttrekking", "Deposito"],
    ["Dt/Kt", "Dt", "Kt"],
    ["Debiet of krediet", "D", "K"],
    ["CdtDbtInd", "DBIT", "CRDT"],
    ["Direction", "Outgoing", "Incoming"],
    ["Sign", "-", "+"],
    ["Type", "Debit order", "Payment received"],
    ["Soort", "Geld uit", "Geld in"],
    ["Dr", "Dr.", ""],
  ];

  test.each([...PAIRS, ["Payment/Receipt", "Payment", "Receipt"], ["Cr/Dr", "", "CR"]])(
    "a column %j with %j and %j gives the direction",
    async (name, out, into) => {
      expect(await read(headed(name, lines(out, into)))).toEqual(ONLY_CREDIT);
    },
  );

  test.each(PAIRS)("so does %j without its heading", async (_name, out, into) => {
    expect(await read(csv(lines(out, into)))).toEqual(ONLY_CREDIT);
  });

  test.each([
    ["Uit", "In"],
    ["Dt", "Kt"],
    ["Onttrekkings", "Deposito's"],
    ["Betalings", "Ontvangstes"],
    ["Weg", "Krediet"],
  ])("columns of their own may be named %j and %j", async (out, into) => {
    const file = `Datum,Beskrywing,${out},${into}\n2025-03-04,LBL-K7MQQ,250,\n2025-03-18,X,,200`;
    expect(await read(file)).toEqual(ONLY_CREDIT);
  });

  test.each([
    "Date,Description,Amount\n2025-03-04,LBL-K7MQQ,250.00 Dt\n2025-03-18,X,200.00 Kt",
    "Date,Description,Amount\n2025-03-04,LBL-K7MQQ,250.00\n2025-03-18,X,200.00 Kt",
    "Date,Description,Amount,Debit\n2025-03-04,LBL-K7MQQ,250,250\n2025-03-18,X,200,",
    "Date,Description,Amount,Dr/Cr,Balance,Dr/Cr\n2025-03-04,A,250,Dr,900,Dr\n2025-03-18,X,200,Cr,700,Dr",
    "Account,Date,Description,Amount,Currency,Type\nCheque,2025-03-18,X,200,ZAR,Credit transfer",
    "Date,Description,Amount,Remarks\n2025-03-18,X,200,checked",
  ])("%j has one credit", async (file) => {
    expect(await read(file)).toEqual(ONLY_CREDIT);
  });

  test.each([
    ["Af Bij", "Af", "Bij"],
    ["In/Out", "Reversal", "In"],
    ["Type", "Credit card", "Deposit"],
    ["Type", "Payment", "Deposit"],
    ["Debit", "Y", "N"],
    ["Flag", "1", "0"],
    ["Factor", "-1", "1"],
  ])("a column %j with %j and %j is refused", async (name, out, into) => {
    await expect(read(headed(name, lines(out, into)))).rejects.toThrow(
      `Line 2 has "${out}" under "${name}", so it is not clear whether the money came in`,
    );
  });

  test("so are codes without a heading, and a word that only a late line has", async () => {
    await expect(read(csv(lines("Af", "Bij")))).rejects.toThrow('Line 1 has "Af" in column 4');
    const late = [...Array(600).fill(["2025-03-03", "X", 1, ""]), ...lines("Out", "In")];
    await expect(read(headed("Kind", late))).rejects.toThrow(/Line \d+ has .* under "Kind"/);
  });

  test("a word is no doubt once the balance has gone up beside it", async () => {
    const lines = ["A,10,10,EFT", "B,20,30,EFT", "C,30,60,EFT"].map((one) => `2025-03-04,${one}`);
    expect(await read(["Date,Description,Amount,Balance,Type", ...lines].join("\n"))).toHaveLength(
      3,
    );
  });
});

test("a line without an amount is passed over where it cannot be a payment", async () => {
  const lines = [
    "PROVISIONAL STATEMENT,,5",
    "A,10,15",
    "Fees change soon,,15",
    "Closing balance,,",
  ];
  const file = HEADING + lines.map((line) => `2025-03-04,${line}`).join("\n");
  expect(await read(file)).toEqual([["2025-03-04", 1000, null]]);
});

const ofx = (...fields: string[]) =>
  `OFXHEADER:100\n<OFX><CURDEF>ZAR\n${fields.map((one) => `<STMTTRN>${one}</STMTTRN>`).join("\n")}</OFX>`;

test("OFX is read with its tags open or closed", async () => {
  const file = ofx(
    "<TRNTYPE>CREDIT\n<DTPOSTED>20250304\n<TRNAMT>1250,50\n<NAME>Zoë &amp; Co\n<MEMO>lblk7mqq\n",
    "<TRNTYPE>DEBIT</TRNTYPE><DTPOSTED>20250305</DTPOSTED><TRNAMT>-50.00</TRNAMT><MEMO></MEMO>",
    "<dtposted>20250318120000[+2:SAST]</dtposted><trnamt>200.000</trnamt><memo><![CDATA[<b>]]></memo>",
  );
  expect(await readStatement(iconv.encode(file, "windows-1252"))).toEqual([
    { date: "2025-03-04", cents: 125050, text: "Zoë & Co lblk7mqq" },
    { date: "2025-03-18", cents: 20000, text: "<b>" },
  ]);
});

test("OFX's entities are read, and a bare ampersand stays", async () => {
  const name = "Zo&#235; &#xCB;&nbsp;&lt;R&D&gt; &amp;lt; A&copy &unknown;";
  const [credit] = await readStatement(bytes(ofx(`<DTPOSTED>20250304<TRNAMT>1<NAME>${name}`)));
  expect(credit.text).toBe("Zoë Ë <R&D> &lt; A&copy &unknown;");
});

test.each(["OFX ", 'OFX xmlns="urn:example"', "OFX\n", 'ofx:OFX xmlns:ofx="urn:example"'])(
  "OFX is read with the root tag %j, and spaces in others",
  async (root) => {
    const fields = '<DTPOSTED >20250304</DTPOSTED><TRNAMT id="1">210.00</TRNAMT><MEMO />';
    const end = root.split(/\s/)[0];
    const file = `<?xml version="1.0"?><${root}><STMTTRN >${fields}</STMTTRN></${end} >`;
    expect(await read(file)).toEqual([["2025-03-04", 21000, null]]);
  },
);

test.each([
  [`${HEADING}2025-03-04,A,10,\n2025-03-05,Zoë Toets,,`, /Line 3 has no amount/],
  ["Date,Description,Money In,Money Out\n2025-03-05,Zoë Toets,-,", /Line 2 has no amount/],
  [`${HEADING}2025-03-04,A,10,100\n2025-03-05,B,30,70`, /Line 3 .* goes down/],
  [ofx("<TRNTYPE>PAYMENT<DTPOSTED>20250304<TRNAMT>250"), /Transaction 1 has the type "PAYMENT"/],
  ["", /empty/],
  ["%PDF-1.7", /is a PDF/],
  ["Dear diary,\nnothing happened.", /No table/],
  [zipSync({ "statement.csv": strToU8(HEADING) }), /ZIP file, but no Excel workbook/],
  [zipSync({ "xl/workbook.xml": strToU8('<c r="XFD1048576"/>') }), /as far as row 1048576/],
  ["PK\x03\x04 and no more", /workbook is damaged/],
  [iconv.encode(`${HEADING}2025-03-04,X,—10.00,`, "utf-16le"), /"—10.00".* not an amount/],
  ["Date,Description,Balance\n2025-03-04,X,10.00", /line 1 name no Amount/],
  [`${HEADING}2025-03-04,X,"1,299",`, /Line 2 .*"1,299".* thousands or decimals/],
  [`${HEADING}\n2025-03-04,X,#DIV/0!,`, /Line 3 .*"#DIV\/0!".* not an amount/],
  [`${HEADING}2025-03-04,X,$10.00,`, /not an amount in rand/],
  [`${HEADING}2025-03-04,X,12,50,100,00`, /Line 2 has more cells/],
  [`${HEADING}2025-03-04,LBL-K7MQQ,,10.00`, /reference but no amount/],
  [
    `${HEADING}2025-03-04,A,1,1\n2025-03-04,B,2,3\n2025-03-04,C,3,6\n2025-03-04,D,,9`,
    /Line 5 has no amount/,
  ],
  [
    `${HEADING}2025-03-04,A,1,11\n2025-03-04,B,2,13\n2025-03-04,C,3,16\n2025-03-04,D,5,11`,
    /Line 5 .* goes down/,
  ],
  [dated("2025-02-30"), /"2025-02-30" where a date should be/],
  [dated("########"), /where a date should be/],
  [dated("03/04/2025", "03/05/2025"), /day or the month first/],
  [dated("3/4/2025"), /day or the month first/],
  [dated("2025-04-03", "18/03/2025"), /swapped the day and month/],
  ["X,2025-03-04,7.00,10.00,Y\nX,2025-03-05,90.00,20.00,Z", /which column is the amount/],
  [ofx().replace("</OFX>", ""), /cut short/],
  [ofx().replace("ZAR", "USD"), /in "USD"/],
  [ofx("<DTPOSTED>20250304<TRNAMT>lots"), /Transaction 1 has "lots"/],
])("refusal %# names its cause", async (file, cause) => {
  await expect(readStatement(bytes(file))).rejects.toMatchObject({
    status: 400,
    message: expect.stringMatching(cause),
  });
});

test("a workbook with a changed digit is refused, as its checksum is wrong", async () => {
  const whole = await workbook([
    ["Date", "Description", "Amount"],
    ["2025-03-04", "X", 1250],
  ]);
  const file = Buffer.from(zipSync(unzipSync(whole), { level: 0 }));
  expect(await read(file)).toEqual([["2025-03-04", 125000, null]]);
  file.write(">9250<", file.indexOf(">1250<"));
  await expect(readStatement(file)).rejects.toThrow(/workbook is damaged/);
});

test("a workbook that says it unpacks to far more than a statement is refused unopened", async () => {
  const file = Buffer.from(zipSync({ "xl/workbook.xml": strToU8("<workbook/>") }, { level: 0 }));
  file.writeUInt32LE(500_000_000, file.indexOf("PK\x01\x02") + 24);
  await expect(readStatement(file)).rejects.toMatchObject({ status: 413 });
});

test("a damaged file is read or refused, and never crashes the reader", async () => {
  const files = [
    ...Object.values(BANKS).map((table) => bytes(csv(table))),
    await workbook(BANKS.Absa),
  ];
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 6 });
  const property = fc.asyncProperty(fc.constantFrom(...files), damage, async (file, changes) => {
    const damaged = Buffer.from(file);
    for (const [at, byte] of changes) damaged[at % damaged.length] = byte;
    const outcome = await readStatement(damaged).catch((error) => error);
    expect(Array.isArray(outcome) || isShopError(outcome)).toBe(true);
  });
  await fc.assert(property, { seed: 9, numRuns: 200 });
});

test.each([
  ["ACB CREDIT lbl-k7mqq", "LBL-K7MQQ"],
  ["CASHFOCUSLBLK7MQQTRANSFER", "LBL-K7MQQ"],
  ["LBL – K7 MQQ 4137796098", "LBL-K7MQQ"],
  ["LBL LBL-K7MQQ", "LBL-K7MQQ"],
  ["LBL-K7MQ", undefined],
  ["PAUL BLACKMAN", undefined],
])("the reference in %j is %s", (text, reference) => {
  expect(findReferences(text)[0]).toBe(reference);
});

const SAMPLES =
  process.env.SAMPLE_STATEMENTS ?? join(import.meta.dirname, "../../../../shared/data/statements");

test.skipIf(!existsSync(SAMPLES))("the sample statements give their known credits", async () => {
  const expected = JSON.parse(readFileSync(join(SAMPLES, "expected.json"), "utf8"));
  for (const [name, credits] of Object.entries<any[]>(expected)) {
    expect(await read(readFileSync(join(SAMPLES, name))), name).toEqual(
      credits.map(({ date, amount, reference }) => [date, Math.round(amount * 100), reference]),
    );
  }
});

test.each(["utf-16le", "utf-16be"])(
  "%s without a mark keeps its dashes and letters",
  async (encoding) => {
    const lines = "2025-03-04,Ṱhavha’s rent – €5,1\u202f299.00,\n2025-03-05,X,−10.00,";

    expect(await readStatement(iconv.encode(HEADING + lines, encoding))).toEqual([
      { date: "2025-03-04", cents: 129900, text: "Ṱhavha’s rent – €5" },
    ]);
  },
);
