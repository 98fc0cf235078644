import { DAY_MS } from "@lbl/domain/values/calendar";
import type { MedusaNextFunction, MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { z } from "@medusajs/framework/zod";
import { removeDevice } from "../../features/alert/devices";
import { environment } from "../../runtime/environment";

/** A cookie says which of the devices that get alerts a browser is. It outlasts logins and subscriptions. */
const COOKIE = "alert_device";

/** The longest that browsers allow. */
const COOKIE_DAYS = 400;

const cookies = z.object({ [COOKIE]: z.string().regex(/^device_\w+$/) });

export const thisDeviceId = (req: MedusaRequest): string | undefined =>
  cookies.safeParse(req.cookies).data?.[COOKIE];

export function rememberDevice(res: MedusaResponse, id: string): void {
  const secure = environment().PUBLIC_URL.startsWith("https:");
  res.cookie(COOKIE, id, { httpOnly: true, sameSite: "lax", secure, maxAge: COOKIE_DAYS * DAY_MS });
}

/** Whoever logs out may be handing the device to someone else, even if their login has run out. */
export async function stopAlertsAtLogout(
  req: MedusaRequest,
  res: MedusaResponse,
  next: MedusaNextFunction,
): Promise<void> {
  const id = thisDeviceId(req);
  if (id && req.method === "DELETE") {
    await removeDevice(req.scope, id);
    res.clearCookie(COOKIE);
  }
  next();
}
