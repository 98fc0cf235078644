import { globSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";

const ROOT = join(import.meta.dirname, "../../..");
const read = (path: string) => readFileSync(path, "utf8");

function namesIn(files: string, pattern: RegExp): string[] {
  return globSync(join(ROOT, "node_modules/@medusajs", files)).flatMap((file) =>
    [...read(file).matchAll(pattern)].map(([, name]) => name),
  );
}

const MEDUSA_TABLES = new Set([
  ...namesIn(
    "*/dist/migrations/*.js",
    /(?:create table(?: if not exists)?|rename to)\s+\\?"?(\w+)/gi,
  ),
  ...namesIn("link-modules/dist/definitions/*.js", /tableName: "(\w+)"/g),
]);

const TABLE_IN_SQL = /\b(?:from|join|update|into)\s+"?(\w+)/gi;
/** What Knex's builder takes a table's name through. */
const BUILDER = /(?:PG_CONNECTION\)|^poolOf\(\w+\)|database|transaction|\.from|\.into|[jJ]oin)$/;

/** The tables of Medusa's, and the private members, that the code names. Medusa's end in `_`. */
function reachesIn(code: string): string[] {
  const found: string[] = [];
  function visit(node: ts.Node): void {
    if (ts.isIdentifier(node) && /\w_$/.test(node.text)) found.push(node.text);
    if (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) {
      const names = [...node.text.matchAll(TABLE_IN_SQL)].map(([, name]) => name);
      if (ts.isCallExpression(node.parent) && BUILDER.test(node.parent.expression.getText()))
        names.push(node.text);
      found.push(...names.filter((name) => MEDUSA_TABLES.has(name)));
    }
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile("code.ts", code, ts.ScriptTarget.Latest, true));
  return found;
}

test.each([
  ['selectRows(container, "select id from cart")', ["cart"]],
  ['`select ${id} from listing JOIN "order" on true`', ["order"]],
  ["`select from product_sales_channel where ${filter}`", ["product_sales_channel"]],
  ['database("price").where({ id })', ["price"]],
  ["const { baseRepository_ } = service", ["baseRepository_"]],
  ['"select id from shop_order" // from cart', []],
])("%s reaches %j", (code, reached) => {
  expect(reachesIn(code)).toEqual(reached);
});

test("only medusa/ has SQL on Medusa's tables, or reaches a private member", () => {
  const backend = join(ROOT, "backend/src");
  const files = globSync(join(backend, "**/*.ts"))
    .map((path) => relative(backend, path))
    .filter((file) => !/^(?:medusa|admin)\/|\.test\.ts$/.test(file));

  const reaches = files.flatMap((file) =>
    reachesIn(read(join(backend, file))).map((name) => `${file}: ${name}`),
  );

  expect(files).toContain("server.ts");
  expect(reaches).toEqual([]);
});
