import type { PayfastForm } from "@lbl/domain/api/payment";

/** Posts the signed fields exactly as given, in their order, and leaves the shop. */
export function goToPayfast({ url, fields }: PayfastForm): void {
  const form = Object.assign(document.createElement("form"), { method: "post", action: url });
  for (const [name, value] of fields) {
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
  document.body.append(form);
  form.submit();
}
