import { expect, test } from "vitest";
import { addressBehind, distinctCustomers, isAnothers } from "./same-customer.ts";

const PHONE = "+27820000001";
const who = (name: string, email = "", phone = PHONE) => {
  const [first_name = "", last_name = ""] = name.split(" ");
  return { first_name, last_name, email, phone };
};
const zoe = who("Zoë Botha", "zoe@example.com");
const sipho = who("Sipho Botha", "sipho@example.com");

test.each([
  ["a first name as it is typed", who("ZOE"), [sipho, zoe], zoe.email],
  ["the start of another name", who("Zo"), [zoe], null],
  ["another number", who("Zoë", "", "+27820000002"), [zoe], null],
  ["no number", who("Zoë", "", ""), [{ ...zoe, phone: "" }], null],
  ["a number that one customer has used", who(""), [zoe, zoe], zoe.email],
  ["a number that a family shares", who(""), [zoe, sipho], null],
  ["a changed address", who("Zoë"), [{ ...zoe, email: "new@example.com" }, zoe], "new@example.com"],
])("the address behind %s", (_, customer, known, address) => {
  expect(addressBehind(customer, known)).toBe(address);
});

test("an order on a shared phone is a relative's only if it has that relative's name", () => {
  const isNotZoes = (name: string) => isAnothers(who(name), zoe.email, [zoe, sipho]);

  expect(["Sipho", "Zoe", "Tannie", ""].map(isNotZoes)).toEqual([true, false, false, false]);
});

test("a customer is offered once, with their address", () => {
  const known = [who("zoe"), who("Anna", "", ""), sipho, zoe, who("Z Botha", zoe.email)];

  expect(distinctCustomers(known)).toEqual([zoe, who("Anna", "", ""), sipho]);
});
