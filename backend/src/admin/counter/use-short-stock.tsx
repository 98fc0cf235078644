import { Alert } from "@medusajs/ui";
import { type ReactNode, useState } from "react";
import { isRefusal } from "../admin-api";
import { ExplainedInForm } from "../forms/use-once";

interface ShortStock {
  /** The owner has been told, so the next try corrects the count. */
  isTold: boolean;
  notice: ReactNode;
  /** For a send's `catch`. */
  explain: (error: unknown) => never;
}

/** Turns "out of stock" from a refusal into a question. */
export function useShortStock(): ShortStock {
  const [message, setMessage] = useState<string>();
  return {
    isTold: message !== undefined,
    notice: message && (
      <Alert variant="warning" role="alert" className="wrap-anywhere">
        {message} If you do have it, go on: the count is corrected.
      </Alert>
    ),
    explain(error) {
      if (!isRefusal(error) || error.code !== "out_of_stock") throw error;
      setMessage(error.message);
      throw new ExplainedInForm(error.message);
    },
  };
}
