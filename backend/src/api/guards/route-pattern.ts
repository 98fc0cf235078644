export type RouteTest = (req: { method: string; originalUrl: string }) => boolean;

function toSource(pattern: string): string {
  const [method = "", path = ""] = pattern.split(" ");
  const methods = { "*": "[A-Z]+", GET: "(?:GET|HEAD)", WRITE: "(?:POST|PUT|PATCH|DELETE)" }[
    method
  ];
  const segments = path
    .replaceAll(".", "\\.")
    .replace(/\*\*?/g, (stars) => (stars === "*" ? "[^/]+" : ".*"));
  return `${methods ?? method} ${segments}`;
}

/**
 * Tests a request against patterns such as `POST /store/carts/*`. In the path, `*` is one segment
 * and `**` the rest; the method may be `*` or `WRITE`. Like Express, it ignores case and a last slash.
 */
export function routeMatcher(patterns: string[]): RouteTest {
  const any = new RegExp(`^(?:${patterns.map(toSource).join("|")})/?$`, "i");
  return ({ method, originalUrl }) => any.test(`${method} ${originalUrl.split(/[?#]/)[0]}`);
}
