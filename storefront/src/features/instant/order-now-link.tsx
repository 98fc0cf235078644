import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { Icon } from "../../ui/icon.tsx";

export function OrderNowLink({ className = "" }: { className?: string }): ReactNode {
  return (
    <p className={`flex items-center gap-2.5 font-semibold ${className}`}>
      <Icon name="share" className="size-5 shrink-0" />
      <span>
        Have a 3D file?{" "}
        <Link to="/order-now" className="inline-block py-1 underline underline-offset-4">
          See its price and order now
        </Link>
      </span>
    </p>
  );
}
