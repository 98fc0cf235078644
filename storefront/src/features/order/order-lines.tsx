import type { ShownLine } from "@lbl/domain/line/schemas";
import type { ReactNode } from "react";
import { Picture } from "../../ui/picture.tsx";
import { Price } from "../../ui/price.tsx";
import { LineChoice } from "../basket/line-choice.tsx";

export function OrderLines({ lines }: { lines: ShownLine[] }): ReactNode {
  return (
    <ul className="space-y-3">
      {lines.map((line, index) => (
        <li key={index} className="flex items-start gap-3">
          <Picture
            url={line.image_url}
            alt=""
            size="thumb"
            className="size-16 shrink-0 rounded-xl"
          />
          <div className="min-w-0 flex-1">
            <p className="leading-snug font-bold">{line.title}</p>
            <LineChoice choice={line} />
            <p className="flex flex-wrap items-baseline justify-between gap-x-3">
              <span className="text-sm text-muted">{`Qty: ${line.quantity}`}</span>
              <Price rand={line.total} className="font-semibold" />
            </p>
          </div>
        </li>
      ))}
    </ul>
  );
}
