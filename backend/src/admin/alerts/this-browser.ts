import { newDevice, type Subscription } from "@lbl/domain/alert/schemas";
import { startServiceWorker } from "./service-worker";

export type Obstacle = "plain_http" | "not_installed" | "unsupported" | "blocked";

export interface Ready {
  pushManager: PushManager;
  subscription: PushSubscription | null;
}

export const isInstalled = (): boolean => matchMedia("(display-mode: standalone)").matches;

/** An iPad calls itself a Mac, which has no touch screen. */
export const isAppleMobile = (): boolean =>
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

/** Whether this browser can get alerts. It is asked ahead, as Safari subscribes only straight from a tap. */
export async function inspectBrowser(): Promise<Obstacle | Ready> {
  if (!isSecureContext) return "plain_http";
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window)) {
    return isAppleMobile() && !isInstalled() ? "not_installed" : "unsupported";
  }
  if (Notification.permission === "denied") return "blocked";
  const { pushManager } = await startServiceWorker();
  return { pushManager, subscription: await pushManager.getSubscription() };
}

function whyNot({ name }: Error): string {
  return name === "NotAllowedError"
    ? "Notifications were not allowed. Choose Allow when the browser asks."
    : "The browser could not reach its push service. Check your connection. A private window cannot get alerts.";
}

/** Asks for permission on the way. */
export async function subscribe(browser: Ready, publicKey: string): Promise<Subscription> {
  // One that the shop does not know may be dead, or be bound to the keys of a demo at this address.
  if (browser.subscription) await browser.subscription.unsubscribe();
  const made = await browser.pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey: publicKey })
    .catch((cause: Error) => {
      throw new Error(whyNot(cause), { cause });
    });
  return newDevice.shape.subscription.parse(made.toJSON());
}
