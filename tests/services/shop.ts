import { connect } from "../builders/index.ts";
import { startShop } from "../shop/index.ts";
import { startMailServer } from "../stand-ins/mail-server.ts";
import { startPayfast } from "../stand-ins/payfast.ts";
import { startPudo } from "../stand-ins/pudo.ts";
import { startPushService } from "../stand-ins/push-service.ts";
import { startWhatsapp } from "../stand-ins/whatsapp.ts";

// The files of this folder run in turn in one process, so they share this shop and can steer its
// stand-ins. All of it ends with the process.

export const [mail, meta, payfast, pudo] = await Promise.all([
  startMailServer(),
  startWhatsapp(),
  startPayfast(),
  startPudo(),
]);
export const shop = await startShop({
  env: { ...mail.env, ...meta.env, ...payfast.env, ...pudo.env, ...(await startPushService()).env },
});
export const api = await connect(shop);
