import { dayName } from "@lbl/domain/values/day-name";
import type { ReactNode } from "react";
import { useShop } from "../../api/shop-context.ts";
import { Icon } from "../../ui/icon.tsx";

interface Props {
  date: string | null;
  method?: string;
  paid?: boolean;
  className?: string;
}

/** When an order should leave the workshop, unless the owner is away. Until it is paid, that counts from today. */
export function DispatchNote({ date, method, paid, className = "" }: Props): ReactNode {
  const { pause_message } = useShop();
  if (!date || pause_message) return null;
  return (
    <p className={`flex gap-2 ${className}`}>
      <Icon name="truck" className="h-lh w-5" />
      <span>
        {method === "free-collection" ? "Expected to be ready to collect" : "Expected dispatch"}:{" "}
        <time dateTime={date} className="font-bold whitespace-nowrap">
          {dayName(date)}
        </time>
        {!paid && ", if paid today"}
      </span>
    </p>
  );
}
