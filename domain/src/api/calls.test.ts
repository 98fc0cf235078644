import { expect, test } from "vitest";
import { requestFor, urlOf } from "./calls.ts";

test("a parameter of the path stays one part of it, whatever it holds", () => {
  expect(urlOf("GET /store/catalog/products/:id", { id: "a/b?c :id" })).toBe(
    "/store/catalog/products/a%2Fb%3Fc%20%3Aid",
  );
});

test("a query leaves out what is empty, and keeps 0 and false", () => {
  const query = { q: "", status: undefined, paid: false, offset: 0 };

  expect(urlOf("GET /admin/shop/orders", { query })).toBe("/admin/shop/orders?paid=false&offset=0");
  expect(urlOf("GET /admin/shop/orders", { query: { q: "" } })).toBe("/admin/shop/orders");
});

test("a list is joined with commas, and text is escaped", () => {
  const query = { q: "nuts, bolts & more", variant_ids: ["a", "b&"] };

  expect(urlOf("GET /store/catalog/products", { query })).toBe(
    "/store/catalog/products?q=nuts%2C+bolts+%26+more&variant_ids=a,b%26",
  );
});

test("a POST has a body even when its route takes none, and a DELETE has none", () => {
  const pair = { id: "pcat_1", product_id: "prod_2" };
  const url = "/admin/shop/categories/pcat_1/products/prod_2";

  expect(requestFor("POST /admin/shop/categories/:id/products/:product_id", pair)).toEqual({
    method: "POST",
    url,
    body: {},
  });
  expect(requestFor("DELETE /admin/shop/categories/:id/products/:product_id", pair)).toEqual({
    method: "DELETE",
    url,
  });
});
