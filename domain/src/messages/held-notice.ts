import type { Concern } from "../money/owner-schemas.ts";
import { formatRand } from "../values/rand.ts";
import type { Letter } from "./email-layout.ts";

export type HeldNoticeNews = { kind: "notice_held"; notice_id: string };

export function heldNoticeLetter({ amount, message }: Concern, dashboardUrl: string): Letter {
  return {
    subject: `A PayFast payment of ${formatRand(amount)} is waiting for you`,
    heading: "Check this payment in PayFast",
    blocks: [
      { paragraph: message },
      { paragraph: "Until you do, the buyer sees an unpaid order, and may pay again." },
      { button: "Open Today", url: `${dashboardUrl}/today` },
    ],
  };
}
