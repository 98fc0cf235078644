import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

const KEY = "4711|test-pudo-key";

/** An invented site, in the shape of Pudo's list. */
export function aSite(code: string, fields: Record<string, unknown> = {}) {
  return {
    code,
    name: `Example Centre ${code}`,
    latitude: "-26.2000",
    longitude: "28.0400",
    openinghours: [{ day: "Monday", open_time: "08:00:00", close_time: "17:00:00" }],
    address: "1 Sample St, Rosebank, Johannesburg, 2196",
    place: { town: "Johannesburg", postalCode: "2196" },
    ...fields,
  };
}

/** Pudo's locker API, with the odd replies and failures that its clients report. */
export async function startPudo() {
  const pudo = {
    env: { PUDO_API_KEY: ` ${KEY} `, PUDO_URL: "" },
    /** A number is an error status. */
    sites: 500 as unknown,
    refusesKey: false,
    shipments: [] as any[],
    /** What to do with the next bookings. A hang-up takes the booking first. */
    faults: [] as ("hang up" | "refuse")[],
    label: "pdf" as "pdf" | "link" | "page",
    stop: () => server.close().closeAllConnections(),
  };

  function answer(method: string, { pathname, searchParams }: URL, body: any, bearer?: string) {
    if (pathname === "/signed.pdf") return "%PDF-1.4 linked";
    if (pathname === "/api/v1/guest/lockers-data") return bearer ? 401 : pudo.sites;
    if (pudo.refusesKey) return 401;
    if (bearer !== `Bearer ${KEY}` && searchParams.get("api_key") !== KEY) return 401;
    if (pathname.startsWith("/generate/waybill/")) {
      const link = { url: `${pudo.env.PUDO_URL}/signed.pdf` };
      return { pdf: "%PDF-1.4 direct", link, page: "<html>Log in</html>" }[pudo.label];
    }
    switch (`${method} ${pathname.replace(/\d+$/, ":id")}`) {
      case "GET /api/v1/lockers-data":
        return pudo.sites;
      case "POST /api/v1/rates": {
        const to = body.delivery_address.terminal_id ? "L" : body.delivery_address.type && "D";
        const rate = (size: string) => ({
          can_book: { status: size !== "XL" },
          service_level: { code: `L2${to}${size} - ECO` },
        });
        return to ? { rates: ["XL", "XS", "L", "S", "M"].map(rate) } : 422;
      }
      case "POST /api/v1/shipments": {
        const fault = pudo.faults.shift();
        if (fault === "refuse") return 422;
        const id = 5001 + pudo.shipments.length;
        const made = {
          id,
          custom_tracking_reference: `PUDOD00${id}`,
          pincode: "778899",
          rate: "80.50",
        };
        pudo.shipments.push({ ...body, ...made, status: "deposit-pending" });
        return fault ? undefined : pudo.shipments.at(-1);
      }
      case "PUT /api/v1/shipments/:id":
        return Object.assign(
          pudo.shipments.find(({ id }) => pathname.endsWith(id)),
          body,
        );
      case "GET /api/v1/tracking/shipments":
        return (
          pudo.shipments.find(
            (made) => made.custom_tracking_reference === searchParams.get("waybill"),
          ) ?? 404
        );
      default:
        return 404;
    }
  }

  const server = createServer(async (request, response) => {
    const body = JSON.parse((await text(request)) || "null");
    const url = new URL(request.url!, "http://stand-in");
    const reply = answer(request.method!, url, body, request.headers.authorization);
    if (reply === undefined) response.destroy();
    else if (typeof reply !== "number")
      response.end(typeof reply === "string" ? reply : JSON.stringify(reply));
    else response.writeHead(reply).end(JSON.stringify({ message: `Not for ${KEY}` }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  pudo.env.PUDO_URL = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return pudo;
}
