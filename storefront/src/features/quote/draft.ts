import { stored } from "../../browser/stored.ts";

export type QuoteDraft = Record<"name" | "email" | "phone" | "message" | "request_id", string>;

function parse(json: unknown): QuoteDraft {
  const text = (field: keyof QuoteDraft): string => {
    const value: unknown = Reflect.get(Object(json), field);
    return typeof value === "string" ? value : "";
  };
  return {
    name: text("name"),
    email: text("email"),
    phone: text("phone"),
    message: text("message"),
    request_id: text("request_id"),
  };
}

/** A phone that is short of memory reloads the page when its owner comes back from choosing a file. */
export const quoteDraft = stored("sessionStorage", "quote", parse);
