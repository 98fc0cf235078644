export const ALERT_KINDS = ["order", "payment", "quote", "reply", "trouble"] as const;

export type AlertKind = (typeof ALERT_KINDS)[number];

/** All that a device is sent. It shows on a locked screen, so it holds nothing that a customer typed. */
export interface Notice {
  title: string;
  body: string;
  /** The path that a tap opens. */
  page: string;
  /** A later notice with the same tag takes this one's place. */
  tag: string;
}

/** Something to tell the owner's devices. */
export interface Alert {
  /** Each device hears of one cause once. */
  cause: string;
  /** It goes to the devices that have ticked any of these. */
  kinds: AlertKind[];
  notice: Notice;
  /** The order that it is about, if any. */
  reference?: string | null;
  delay_seconds?: number;
}

export type AlertNews = { kind: "alert"; notice: Notice };

export const TODAY_PAGE = "/app/today";

export const orderPage = (reference: string): string => `/app/shop-orders/${reference}`;

export const TEST_NOTICE: Notice = {
  title: "Alerts are working",
  body: "This is the test that you asked for.",
  page: "/app/alerts",
  tag: "test",
};

/** For how much longer an alert is worth delivering. After a day, Today tells it better. */
export function secondsToLive(queuedAt: Date, now: Date): number {
  return 86_400 - Math.max(0, Math.floor((now.getTime() - queuedAt.getTime()) / 1000));
}
