import type { ReactNode } from "react";
import { ROW, Section } from "../page/section";
import { isAppleMobile, isInstalled } from "./this-browser";

const STEPS = {
  apple: [
    "Tap Share, in Safari's toolbar or menu.",
    "Tap Add to Home Screen.",
    "Open the new icon, log in, and turn alerts on there.",
  ],
  other: [
    "Open the browser's menu.",
    "Choose Install app, or Add to Home screen.",
    "Open the new icon. It starts at Today.",
  ],
};

export function InstallHint(): ReactNode {
  if (isInstalled() || !isSecureContext) return null;
  return (
    <Section title="Install as an app">
      <div className={ROW}>
        <ol className="txt-small text-ui-fg-subtle list-decimal space-y-1 pl-5">
          {STEPS[isAppleMobile() ? "apple" : "other"].map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
      </div>
    </Section>
  );
}
