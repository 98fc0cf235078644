import { ArrowUpRightOnBox } from "@medusajs/icons";
import { Button, Container } from "@medusajs/ui";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { callAdmin } from "../../admin-api";
import { LivePage } from "../../orders/live-page";
import { ORDERS_KEY } from "../../orders/order-queries";
import { Loaded } from "../../page/loaded";
import { PageHeading } from "../../page/page-heading";
import { TAP_TARGET } from "../../page/tap-target";
import { TodayBoard } from "../../today/today-board";

/** A transfer falls overdue, or a message fails, without any order changing. */
const REFRESH_MS = 5 * 60_000;

const TodayPage = (): ReactNode => {
  const query = useQuery({
    queryKey: [...ORDERS_KEY, "today"],
    queryFn: async () => (await callAdmin("GET /admin/shop/today")).today,
    staleTime: 0,
    refetchInterval: REFRESH_MS,
  });

  return (
    <LivePage>
      <Container className="p-0">
        <PageHeading title="Today" hint={query.data?.date}>
          <Button asChild variant="secondary" className={TAP_TARGET}>
            <a href="/" target="_blank" rel="noreferrer">
              View shop <ArrowUpRightOnBox />
            </a>
          </Button>
        </PageHeading>
      </Container>
      <Loaded query={query}>{(today) => <TodayBoard today={today} />}</Loaded>
    </LivePage>
  );
};

export default TodayPage;
