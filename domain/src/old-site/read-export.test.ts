import { describe, expect, test } from "vitest";
import { Cells, toRow } from "../values/cells.ts";
import { oldProduct } from "./catalog-rows.ts";
import { newestOf, oldOrder } from "./order-rows.ts";
import { readExport } from "./read-export.ts";
import { timeReader } from "./times.ts";

const tablesOf = (text: string) => readExport([{ name: "a", bytes: Buffer.from(text) }]).tables;

const MUG = {
  title: "Môre, Mug",
  price: 1250.5,
  stock: 3,
  starred: true,
  colors: ["Red", 'Sky "Blue"'],
};

test.each([
  [
    "the dashboard's CSV",
    'id,name,price,stock,starred,colorOptions\r\n1,"Môre, Mug",1250.50,3,true,"[""Red"",""Sky \\""Blue\\""""]"',
  ],
  [
    "psql's",
    'id,name,price,stock,starred,coloroptions\n1,"Môre, Mug",1250.5000001,3,t,"{Red,""Sky \\""Blue\\"""",NULL}"\n',
  ],
  [
    "Excel's",
    '\ufeffsep=;\nAll products;;\n;;\nID;Name;Price;Stock;Starred;Color Options;;\n1,00;Môre, Mug;R1 250,50;3,00;TRUE;"Red, Sky ""Blue""";;\n;;;\n',
  ],
  [
    "tabs",
    '"id"\t"name"\t"price"\t"stock"\t"starred"\t"colorOptions"\n1\t Môre,  Mug \t1,250.50\t3\t1\tRed;Sky "Blue"',
  ],
  [
    "JSON in strings",
    JSON.stringify([
      {
        idx: 0,
        id: 1,
        name: MUG.title,
        price: "1250.50",
        stock: 3,
        starred: true,
        colorOptions: JSON.stringify(MUG.colors),
      },
    ]),
  ],
  [
    "one nested record",
    JSON.stringify({
      id: 1,
      name: MUG.title,
      price: 1250.5,
      stock: 3,
      starred: true,
      colorOptions: MUG.colors,
      weight: null,
    }),
  ],
])("a product reads the same from %s", (_, text) => {
  const rows = tablesOf(text).products!.map((row) => new Cells(row));
  expect(rows.map((row) => [row.id("id"), oldProduct(row)])).toMatchObject([
    ["1", { ...MUG, weight: null }],
  ]);
});

test("a row that is too wide, or a file that is cut short, costs only that row", () => {
  const rows = tablesOf('id,name,image_url\n1,Home, Garden,x\n2,Games,\n3,"Cut sh').categories!;
  expect(rows.map(({ place, damage }) => [place, damage])).toEqual([
    ["row 2 of a", expect.stringContaining("more cells")],
    ["row 3 of a", undefined],
    ["row 4 of a", expect.stringContaining("never closed")],
  ]);
});

test("a file that ends in the middle of its last row is not read as a lower price", () => {
  expect(tablesOf("id,name,price,stock\n1,Mug,37").products).toMatchObject([
    { damage: expect.stringContaining("cut short") },
  ]);
});

test("one date in the future is not the export's newest", () => {
  expect([newestOf([1, 2, 9e12], 5), newestOf([8e12, 9e12], 5)]).toEqual([2, 9e12]);
});

function timesOf(...cells: string[]) {
  return cells.map(
    timeReader(
      cells.map((at) => toRow({ at }, "")),
      "at",
    ),
  );
}

test.each([
  ["2026-01-29 10:15:52.709233+00", "2026-01-29T10:15:52.709Z"],
  ["2026-01-30T00:15:52.7+02:00", "2026-01-29T22:15:52.700Z"],
  ["2026/01/29 10:15", "2026-01-29T10:15:00.000Z"],
  ["29/01/2026 10:15:52", "2026-01-29T10:15:52.000Z"],
  ["1/29/2026 12:15 AM", "2026-01-29T00:15:00.000Z"],
  ["29 Jan 2026", "2026-01-29T00:00:00.000Z"],
  ["46051,5", "2026-01-29T12:00:00.000Z"],
])("%s is a time", (cell, time) => {
  expect(timesOf(cell)).toEqual([{ time }]);
});

test("a time whose date is lost, or could be either of two, is not guessed", () => {
  expect(timesOf("15:52.7")).toEqual([{ fault: expect.stringContaining("not a date") }]);
  expect(timesOf("1/2/2026 10:00", "1/9/2026 10:00")[0]).toEqual({
    fault: expect.stringContaining("the day or the month first"),
  });
});

describe("an order", () => {
  const at = (day: number) => `2026-03-0${day}T08:00:00.000Z`;
  function read(fields: object) {
    const products = [{ id: 1, name: "Mug", price: 10, quantity: 1 }];
    const row = toRow(
      {
        reference_code: "lbl-k7mqq",
        customer_name: "A",
        status: null,
        paid: null,
        products,
        total: 10,
        created_at: at(2),
        ...fields,
      },
      "",
    );
    return oldOrder(new Cells(row), timeReader([row], "created_at"));
  }
  const step = (status: string, day: number, waybill_number: string | null = null) => ({
    status,
    at: at(day),
    waybill_number,
  });
  const entry = (status: string, day: number) => ({ status, timestamp: at(day) });

  test.each([
    [{ status: null }, []],
    [{ status: "Shipped", waybill_number: "W1" }, [step("couriered", 2, "W1")]],
    [
      { status: "completed", waybill_number: "W1", status_history: [entry("couriered", 3)] },
      [step("couriered", 3, "W1"), step("received", 3)],
    ],
    [
      { status: "packed", status_history: [entry("cancelled", 3), entry("packed", 4)] },
      [step("packed", 4)],
    ],
    [{ status: "packed", status_history: [entry("packed", 1)] }, [step("packed", 2)]],
    [{ status: "paid", status_history: '[{"status":"pa...' }, [step("confirmed", 2)]],
  ])("with %j has a history that ends in its status", (fields, steps) => {
    expect(read(fields).progress.steps).toEqual(steps);
  });

  test("gets back the zeros that a spreadsheet dropped", () => {
    expect(
      read({
        shipping_method: "locker-to-door",
        shipping_address: "Flat 2\n9 Main Road",
        postal_code: 699,
        customer_phone: 825550101,
      }),
    ).toMatchObject({
      customer: { phone: "+27825550101" },
      delivery: { address: "Flat 2, 9 Main Road", postal_code: "0699", province: "Limpopo" },
    });
  });

  test.each([
    [{ status: "lost" }, 'status "lost" is not one of the old site\'s.'],
    [{ paid: "maybe" }, 'paid "maybe" is not true or false.'],
    [{ paid: undefined }, "The file has no paid column."],
    [{ total: null }, "total is empty."],
    [
      { products: [{ price: 5, quantity: 0 }] },
      'In line 1 of its products, quantity "0" is below 1.',
    ],
  ])("with %j is refused", (fields, message) => {
    expect(() => read(fields)).toThrow(message);
  });
});
