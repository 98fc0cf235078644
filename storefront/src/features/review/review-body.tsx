import type { Review } from "@lbl/domain/review/schemas";
import type { ReactNode } from "react";
import { useShop } from "../../api/shop-context.ts";
import { Badge } from "../../ui/badge.tsx";
import { Picture } from "../../ui/picture.tsx";
import { DateTime } from "../order/date-time.tsx";
import { Stars } from "./stars.tsx";

export function ReviewBody({ review }: { review: Review }): ReactNode {
  const { name, stars, text, photo_url, reply, is_sample, written_at } = review;
  const shop = useShop();
  return (
    <div className="min-w-0 space-y-3 wrap-anywhere">
      <p className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <Stars stars={stars} />
        <span className="font-bold">{name}</span>
        <Badge tone={is_sample ? "bright" : "good"}>
          {is_sample ? "Not a real review" : "Bought here"}
        </Badge>
        <span className="text-sm text-muted">
          <DateTime iso={written_at} isDay />
        </span>
      </p>
      {text && <p className="whitespace-pre-line">{text}</p>}
      {photo_url && (
        <Picture
          url={photo_url}
          alt={`Photo by ${name}`}
          size="tile"
          className="w-44 rounded-2xl"
        />
      )}
      {reply && (
        <p className="rounded-2xl bg-sand p-4 text-[0.9375rem] whitespace-pre-line">
          <span className="block font-bold">{`${shop.name} replied`}</span>
          {reply}
        </p>
      )}
    </div>
  );
}
