import { createECDH, randomBytes, randomUUID } from "node:crypto";
import ece from "http_ece";
import { type Api, type Client, ok } from "./client.ts";

export const ALERTS = "/admin/shop/alerts";
export const DEVICES = `${ALERTS}/devices`;

/** What a browser makes, at the stand-in, with the means to read what is sent to it. */
export function aSubscription({ shop }: Api, answers = "201") {
  const privateKey = createECDH("prime256v1");
  const keys = {
    p256dh: privateKey.generateKeys("base64url"),
    auth: randomBytes(16).toString("base64url"),
  };
  const secret = randomUUID();
  const endpoint = `${shop.env.PUSH_STAND_INS}/${secret}?answers=${answers}`;
  const secrets = { version: "aes128gcm", privateKey, authSecret: keys.auth };
  const posts = async (): Promise<any[]> =>
    (await (await fetch(endpoint)).json()).map((post) => ({
      ...post,
      notice: JSON.parse(ece.decrypt(Buffer.from(post.body, "base64"), secrets)),
    }));
  const notices = async () => (await posts()).map(({ notice }) => notice);
  return { subscription: { endpoint, keys }, secret, posts, notices };
}

export async function aDevice(
  api: Api,
  { answers, kinds, by = api.admin }: { answers?: string; kinds?: string[]; by?: Client } = {},
) {
  const made = aSubscription(api, answers);
  const { device } = await ok(by.post(DEVICES, { subscription: made.subscription, kinds }));
  return { ...made, id: device.id as string };
}

export async function devicesOf(asker: Client): Promise<any[]> {
  return (await ok(asker.get(ALERTS))).devices;
}

export async function removeDevices({ admin }: Api) {
  for (const { id } of await devicesOf(admin)) await ok(admin.delete(`${DEVICES}/${id}`));
}
