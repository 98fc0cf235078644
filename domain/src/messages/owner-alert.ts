/** News for the owner that concerns the shop's safety, and no order. */
export type OwnerAlert =
  | { kind: "bank_details_changed" }
  | { kind: "backups_failing"; title?: string; trouble: string }
  | { kind: "password_reset"; email: string; url: string };
