import { startModelPlatforms } from "../stand-ins/model-platforms.ts";
import { startPictureHost } from "../stand-ins/picture-host.ts";
import { startPushService } from "../stand-ins/push-service.ts";
import { startWebhookReceiver } from "../stand-ins/webhook-receiver.ts";
import type { Env } from "./launch.ts";

export interface StandIn {
  /** The settings that point the shop at it. Tests read them back as `shop.env`. */
  env: Env;
  stop(): Promise<void> | void;
}

/**
 * The stand-ins for outside services that a shared shop talks to. Each shop has its own, in
 * the runner's main process, so a test reaches it over its own address.
 */
export const sharedStandIns: (() => Promise<StandIn>)[] = [
  startPictureHost,
  startModelPlatforms,
  startWebhookReceiver,
  startPushService,
];
