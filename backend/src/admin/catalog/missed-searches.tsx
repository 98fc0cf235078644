import { Badge, clx, Text } from "@medusajs/ui";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { callAdmin } from "../admin-api";
import { ROW, Section } from "../page/section";

export function MissedSearches(): ReactNode {
  const { data } = useQuery({
    queryKey: ["missed-searches"],
    queryFn: () => callAdmin("GET /admin/shop/missed-searches"),
    staleTime: 0,
  });
  if (!data?.searches.length) return null;
  return (
    <Section title="Searched for, and not found">
      <div className={clx(ROW, "flex flex-col gap-3")}>
        <Text size="small" className="text-ui-fg-subtle">
          In the last 90 days. Add the word to a product's keywords, or make the product.
        </Text>
        <ul className="txt-compact-small flex flex-wrap gap-x-5 gap-y-2">
          {data.searches.map(({ words, count }) => (
            <li key={words} className="wrap-anywhere">
              {words} <Badge size="2xsmall">{count}</Badge>
            </li>
          ))}
        </ul>
      </div>
    </Section>
  );
}
