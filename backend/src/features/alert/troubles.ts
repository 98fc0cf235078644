import { moneyTroubles, parcelTrouble, type Trouble } from "@lbl/domain/alert/trouble";
import type { Channel } from "@lbl/domain/messages/outbox";
import { localDate } from "@lbl/domain/values/calendar";
import type { MedusaContainer } from "@medusajs/framework/types";
import { readCourierTrouble } from "../delivery/courier-trouble";
import { listTroubled } from "../messages/messages";
import { listMoneyConcerns } from "../money/money-concerns";
import { ordersNamed } from "../order/orders";
import { readBackups } from "../platform/backups";
import { readDiskTrouble } from "../platform/disk";
import { readStorageWarning } from "../quote/storage";

type Source = (container: MedusaContainer) => Promise<Trouble[]>;

/** A trouble that stands for as long as `read` gives anything. */
const whenever =
  (key: string, read: (container: MedusaContainer) => Promise<unknown>, text: string): Source =>
  async (container) =>
    (await read(container)) ? [{ key, text }] : [];

const money: Source = async (container) => {
  const concerns = await listMoneyConcerns(container);
  const references = concerns.flatMap(({ reference }) => reference ?? []);
  const orders = await ordersNamed(container, [...new Set(references)]);
  const byReference = new Map(orders.map((order) => [order.reference, order]));
  return concerns.flatMap((concern) =>
    moneyTroubles(concern, byReference.get(concern.reference ?? "")),
  );
};

const courier: Source = async (container) => {
  const { key_refused, bookings } = await readCourierTrouble(container);
  const refusal = key_refused ? [{ key: "pudo", text: "Pudo refuses the shop's key." }] : [];
  return [...refusal, ...bookings.map(parcelTrouble)];
};

const MESSAGE_NAMES: Partial<Record<Channel, string>> = {
  email: "An e-mail",
  whatsapp: "A WhatsApp message",
  webhook: "A webhook",
};

/** A mail server that is down fails every message, so a channel's failures of one day are one trouble. */
const messages: Source = async (container) =>
  (await listTroubled(container)).map(({ channel, created_at }) => ({
    key: `${channel}:${localDate(created_at)}`,
    text: `${MESSAGE_NAMES[channel]} could not be sent.`,
  }));

const backups: Source = async (container) =>
  (await readBackups(container)).troubles.map(({ step, title }) => ({
    key: `backups:${step}`,
    text: title,
  }));

/** What Today shows as trouble. Anything that is added here is alerted too. */
const SOURCES: Source[] = [
  money,
  courier,
  messages,
  backups,
  whenever("disk", readDiskTrouble, "The shop is running out of space."),
  whenever("storage", readStorageWarning, "Visitors' files are near their limit."),
];

export async function listTroubles(container: MedusaContainer): Promise<Trouble[]> {
  return (await Promise.all(SOURCES.map((source) => source(container)))).flat();
}
