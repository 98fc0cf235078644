import { email } from "@lbl/domain/values/fields";
import { defineWidgetConfig } from "@medusajs/admin-sdk";
import type { ReactNode } from "react";

/** The field of Medusa's login and password-reset forms. */
const ADDRESS = 'input[name="email"][autocomplete="email"]';

/** A phone ends an address with a space, which Medusa's forms refuse before they send anything. */
function tidyAddress({ target }: Event): void {
  const input = target instanceof HTMLFormElement && target.querySelector(ADDRESS);
  if (!(input instanceof HTMLInputElement)) return;
  const tidy = email.safeParse(input.value).data ?? input.value;
  // React ignores a value that is assigned in the ordinary way.
  Reflect.set(HTMLInputElement.prototype, "value", tidy, input);
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

// The reset page has no place for a widget, but every page loads every widget's file.
window.addEventListener("submit", tidyAddress, { capture: true });

const LoginAddress = (): ReactNode => null;

export const config = defineWidgetConfig({ zone: "login.after", id: "login-address" });

export default LoginAddress;
