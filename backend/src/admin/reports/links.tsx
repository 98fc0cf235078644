import type { ReactNode } from "react";
import { Link } from "react-router-dom";

export const FILAMENT_PAGE = "/filament";
export const PRINTER_SETTING = "/shop-settings#printing";

/** A link within a sentence. The dashboard's blue is too faint for small text. */
export function TextLink({ to, children }: { to: string; children: ReactNode }): ReactNode {
  return (
    <Link to={to} className="text-ui-fg-base underline">
      {children}
    </Link>
  );
}
