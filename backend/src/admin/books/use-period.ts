import { type Period, period as periodSchema } from "@lbl/domain/books/schemas";
import { useState } from "react";
import { useListParams } from "../page/list-params";

interface ChosenPeriod {
  period: Period;
  onChange: (period: Period) => void;
  /** Why it cannot be asked for. */
  fault?: string;
}

/** The address follows this, and not the other way round, which would reset a date as it is typed. */
export function usePeriod(usual: Period): ChosenPeriod {
  const [params, change] = useListParams();
  const [period, setPeriod] = useState({
    from: params.get("from") ?? usual.from,
    to: params.get("to") ?? usual.to,
  });
  function onChange(to: Period): void {
    setPeriod(to);
    change(to);
  }
  return { period, onChange, fault: periodSchema.safeParse(period).error?.issues[0]?.message };
}
