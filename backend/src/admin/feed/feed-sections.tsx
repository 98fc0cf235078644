import {
  GOOGLE_CATEGORIES,
  type GoogleCategory as CategoryId,
} from "@lbl/domain/feed/google-categories";
import { type FeedReport, GOOGLE_CATEGORY_IDS } from "@lbl/domain/feed/schemas";
import { Badge, Button, clx, Text } from "@medusajs/ui";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { callAdmin } from "../admin-api";
import { tellDone, tellFailed } from "../forms/outcome";
import { Choice } from "../page/choice";
import { ROW, Section } from "../page/section";
import { TAP_TARGET } from "../page/tap-target";
import { useFeedRefresh } from "./feed-queries";

export function Statistics({ report }: { report: FeedReport }): ReactNode {
  const figures = {
    "Total Products": report.products,
    "In Stock": report.in_stock,
    "Out of Stock": report.out_of_stock,
    "Items in the feed": report.items,
  };
  return (
    <dl className={clx(ROW, "grid grid-cols-2 gap-4 sm:grid-cols-4")}>
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name}>
          <dt className="txt-small text-ui-fg-subtle">{name}</dt>
          <dd className="text-2xl font-medium tabular-nums">{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Problems({ problems }: Pick<FeedReport, "problems">): ReactNode {
  return (
    <Section title="What Google would refuse">
      {problems.length === 0 ? (
        <Text size="small" className={clx(ROW, "text-ui-fg-subtle")}>
          Nothing that the shop can see. Every product is in the feed.
        </Text>
      ) : (
        <ul className="divide-y">
          {problems.map(({ id, title, faults }) => (
            <li key={id} className={clx(ROW, "flex items-center justify-between gap-3")}>
              <div className="txt-small min-w-0 wrap-anywhere">
                <div className="font-medium">{title}</div>
                {faults.map(({ reason, left_out }) => (
                  <div key={reason} className="text-ui-fg-subtle mt-1">
                    <Badge size="2xsmall" color={left_out ? "red" : "orange"} className="mr-1.5">
                      {left_out ? "Left out" : "At risk"}
                    </Badge>
                    {reason}
                  </div>
                ))}
              </div>
              <Button
                asChild
                size="small"
                variant="secondary"
                className={clx(TAP_TARGET, "shrink-0")}
              >
                <Link to={`/shop-products/${id}`} aria-label={`Fix ${title}`}>
                  Fix
                </Link>
              </Button>
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}

const NONE = "none";

/** Keyed by name, because an object puts keys that are numbers first, in their own order. */
const IDS = new Map<string, CategoryId>(
  GOOGLE_CATEGORY_IDS.map((id) => [GOOGLE_CATEGORIES[id], id]),
);
const OPTIONS = {
  [NONE]: "Let Google choose",
  ...Object.fromEntries([...IDS.keys()].sort().map((name) => [name, name])),
};

function GoogleCategory({
  id,
  name,
  google_category,
}: FeedReport["categories"][number]): ReactNode {
  const change = useMutation({
    mutationFn: (chosen: string) =>
      callAdmin("POST /admin/shop/categories/:id/google-category", {
        id,
        body: { google_category: IDS.get(chosen) ?? null },
      }),
    onSuccess: () => tellDone("Google category saved", name),
    onError: (error) => tellFailed("Failed to save Google category", error),
    onSettled: useFeedRefresh(),
  });
  const saved = google_category ? GOOGLE_CATEGORIES[google_category] : NONE;
  const value = change.isPending ? change.variables : saved;
  return <Choice label={name} options={OPTIONS} value={value} onChange={change.mutate} />;
}

export function GoogleCategories({ categories }: Pick<FeedReport, "categories">): ReactNode {
  if (categories.length === 0) return null;
  return (
    <Section title="Google categories">
      <div className={clx(ROW, "grid gap-3 sm:grid-cols-2 xl:grid-cols-3")}>
        {categories.map((category) => (
          <GoogleCategory key={category.id} {...category} />
        ))}
      </div>
    </Section>
  );
}

export function Instructions(): ReactNode {
  return (
    <Section title="How to use this feed">
      <div className={ROW}>
        <ol className="txt-small text-ui-fg-subtle list-decimal space-y-1 pl-5">
          <li>Create a Google Merchant Center account, and verify the shop's address in it.</li>
          <li>Under data sources, add products from a file, and enter the feed's URL.</li>
          <li>Choose South Africa and English, and have Google fetch it every day.</li>
          <li>Look there a day later for any product that Google did not approve.</li>
        </ol>
      </div>
    </Section>
  );
}
