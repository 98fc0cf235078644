import type { BoxSize } from "@lbl/domain/delivery/boxes";
import { PROVINCE_CODES } from "@lbl/domain/delivery/methods";
import { KEY_REFUSED } from "@lbl/domain/delivery/pudo-key";
import type { Delivery } from "@lbl/domain/delivery/schemas";
import type { Customer } from "@lbl/domain/order/schemas";
import { ShopError } from "@lbl/domain/values/shop-error";
import { z } from "@medusajs/framework/zod";
import { environment, isDemo } from "../../runtime/environment";
import { neverConnected } from "../never-connected";

export const PUDO_TIME_OUT_MS = 30_000;

/** Pudo gave no usable answer, so it may or may not have done what it was asked. */
export class NoAnswer extends ShopError {
  constructor() {
    super("service_failed", "Pudo gave no clear answer.");
  }
}

export class KeyRefused extends ShopError {
  constructor() {
    super("service_failed", KEY_REFUSED);
  }
}

export function hasPudoKey(): boolean {
  return environment().PUDO_API_KEY !== undefined;
}

function origin(): string {
  const standard = isDemo() ? "https://sandbox.api-pudo.co.za" : "https://api-pudo.co.za";
  return environment().PUDO_URL?.replace(/\/api\/v1$/, "") ?? standard;
}

/** No error keeps its cause, which can hold the key. */
async function request(url: string, init: RequestInit = {}): Promise<Response> {
  const signal = AbortSignal.timeout(PUDO_TIME_OUT_MS);
  const response = await fetch(url, { ...init, signal }).catch((error: unknown) => {
    throw neverConnected(error)
      ? new ShopError("service_failed", "Pudo could not be reached. Please try again.")
      : new NoAnswer();
  });
  if (response.ok) return response;
  const body: unknown = await response.json().catch(() => null);
  if (response.status >= 500 || response.status === 408) throw new NoAnswer();
  if (response.status === 401) throw new KeyRefused();
  const said = z.object({ message: z.string() }).safeParse(body).data?.message;
  const key = environment().PUDO_API_KEY;
  const reason = (key ? said?.replaceAll(key, "…") : said) ?? `error ${response.status}`;
  throw new ShopError("service_failed", `Pudo refused: ${reason.slice(0, 300)}`);
}

export async function callPudo<Reply>(
  reply: z.ZodType<Reply>,
  method: "GET" | "POST" | "PUT",
  path: string,
  body?: object,
): Promise<Reply> {
  const key = path.startsWith("/guest/") ? undefined : environment().PUDO_API_KEY;
  const response = await request(`${origin()}/api/v1${path}`, {
    method,
    headers: {
      accept: "application/json",
      "content-type": "application/json",
      ...(key && { authorization: `Bearer ${key}` }),
    },
    body: body && JSON.stringify(body),
  });
  const parsed = reply.safeParse(await response.json().catch(() => null));
  if (!parsed.success) throw new NoAnswer();
  return parsed.data;
}

export type CourierDelivery = Exclude<Delivery, { method: "free-collection" }>;

/** From any locker. */
function route(delivery: CourierDelivery): object {
  const collection_address = { type: "locker" };
  if (delivery.method === "locker-to-locker") {
    return { collection_address, delivery_address: { terminal_id: delivery.locker.code } };
  }
  const { address, suburb, city, postal_code, province } = delivery;
  const delivery_address = {
    type: "residential",
    street_address: address,
    local_area: suburb ?? city,
    city,
    code: postal_code,
    zone: PROVINCE_CODES[province],
    country: "South Africa",
    entered_address: [address, suburb, city, postal_code].filter(Boolean).join(", "),
  };
  return { collection_address, delivery_address };
}

const quote = z.object({
  rates: z.array(
    z.object({
      can_book: z.object({ status: z.boolean() }).nullish(),
      service_level: z.object({ code: z.string() }),
    }),
  ),
});

/** Pudo's own code for this box on this route, such as `L2LM - ECO`, if it can be booked. */
export async function findService(
  delivery: CourierDelivery,
  box: BoxSize,
): Promise<string | undefined> {
  const { rates } = await callPudo(quote, "POST", "/rates", route(delivery));
  return rates
    .filter(({ can_book }) => can_book?.status !== false)
    .map(({ service_level }) => service_level.code)
    .find((code) => /^L2[A-Z](\w+)/.exec(code)?.[1] === box);
}

const word = z.union([z.string().min(1), z.number()]).transform(String);

const shipment = z.object({
  id: word,
  custom_tracking_reference: word.nullable().catch(null),
  pincode: word.nullable().catch(null),
  status: word.nullable().catch(null),
  rate: word.transform(Number).pipe(z.number()).nullable().catch(null),
});

type Contact = Pick<Customer, "email" | "phone"> & { name: string };

export function bookShipment(parcel: {
  reference: string;
  service: string;
  delivery: CourierDelivery;
  from: Contact;
  to: Contact;
}): Promise<z.infer<typeof shipment>> {
  const contact = ({ name, email, phone }: Contact): object => ({
    name,
    email,
    mobile_number: phone,
  });
  return callPudo(shipment, "POST", "/shipments", {
    ...route(parcel.delivery),
    collection_contact: contact(parcel.from),
    delivery_contact: contact(parcel.to),
    service_level_code: parcel.service,
    special_instructions_collection: `Order ${parcel.reference}`,
  });
}

export async function cancelShipment(id: string): Promise<void> {
  await callPudo(z.unknown(), "PUT", `/shipments/${encodeURIComponent(id)}`, {
    status: "cancelled",
  });
}

/** Pudo's status is sometimes `false`. */
export async function trackShipment(waybill: string): Promise<string | null> {
  const reply = z.object({ status: word.nullable().catch(null) });
  const path = `/tracking/shipments?waybill=${encodeURIComponent(waybill)}`;
  return (await callPudo(reply, "GET", path)).status;
}

/** Pudo answers with the PDF, or with a link to it. */
export async function fetchLabel(id: string): Promise<Buffer> {
  const key = encodeURIComponent(environment().PUDO_API_KEY ?? "");
  const first = await request(
    `${origin()}/generate/waybill/${encodeURIComponent(id)}?api_key=${key}`,
  );
  const json: unknown = await first
    .clone()
    .json()
    .catch(() => null);
  const link = z.object({ url: z.url({ protocol: /^https?$/ }) }).safeParse(json).data;
  const bytes = await (link ? await request(link.url) : first).arrayBuffer().catch(() => null);
  const pdf = Buffer.from(bytes ?? new ArrayBuffer(0));
  if (pdf.subarray(0, 1024).includes("%PDF")) return pdf;
  throw new ShopError("service_failed", "Pudo sent no label. Try again, or use Pudo's portal.");
}
