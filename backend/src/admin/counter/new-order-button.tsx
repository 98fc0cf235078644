import { Plus } from "@medusajs/icons";
import { Button } from "@medusajs/ui";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { TAP_TARGET } from "../page/tap-target";

export function NewOrderButton(): ReactNode {
  return (
    <Button asChild className={TAP_TARGET}>
      <Link to="/shop-orders/new">
        <Plus /> New order
      </Link>
    </Button>
  );
}
