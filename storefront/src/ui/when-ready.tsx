import { useHydrated } from "@tanstack/react-router";
import type { ReactNode } from "react";

/** Holds its controls disabled until the page's script runs, so that no early tap half works. */
export function WhenReady(props: { children: ReactNode; className?: string }): ReactNode {
  return <fieldset role="none" disabled={!useHydrated()} {...props} />;
}
