import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { EmptyState } from "../../ui/empty-state.tsx";

export function EmptyBasket({ level }: { level: 1 | 2 }): ReactNode {
  return (
    <EmptyState
      level={level}
      title="Your cart is empty"
      actions={
        <Link to="/products" className="button button-primary">
          Browse Products
        </Link>
      }
    >
      <p>The build plate is clear. Find something to put on it.</p>
    </EmptyState>
  );
}
