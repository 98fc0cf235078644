import type { ReactNode } from "react";
import { Icon } from "../../ui/icon.tsx";
import { type Step, STEPS } from "./steps.ts";

const NAMES: Record<Step, string> = {
  customer: "Customer Info",
  shipping: "Shipping",
  review: "Review & Pay",
};

export function StepIndicator({ current }: { current: Step }): ReactNode {
  const at = STEPS.indexOf(current);
  return (
    <ol aria-label="Checkout steps" className="my-5 grid grid-cols-3 gap-1.5 sm:my-7">
      {STEPS.map((step, index) => (
        <li key={step} aria-current={index === at ? "step" : undefined}>
          <div className={`layered h-3 rounded-full ${index <= at ? "bg-flame" : "bg-line"}`} />
          <p
            className={`mt-2 flex items-center gap-1 text-xs font-bold sm:text-base ${index === at ? "" : "text-muted"}`}
          >
            {index < at && (
              <Icon name="check" className="size-3.5 text-good max-[22rem]:hidden sm:size-5" />
            )}
            {NAMES[step]}
          </p>
        </li>
      ))}
    </ol>
  );
}
