import { Container } from "@medusajs/ui";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { callAdmin } from "../../admin-api";
import { Loaded } from "../../page/loaded";
import { PageHeading } from "../../page/page-heading";
import { SettingsForm } from "../../settings/settings-form";

const ShopSettingsPage = (): ReactNode => {
  const query = useQuery({
    queryKey: ["shop-settings-form"],
    queryFn: () => callAdmin("GET /admin/shop/settings"),
    // The form must never open on an old copy.
    gcTime: 0,
  });
  return (
    <div className="mx-auto flex w-full max-w-3xl flex-col gap-3">
      <Container className="p-0">
        <PageHeading title="Shop settings" hint="What you save shows in the shop at once." />
      </Container>
      <Loaded query={query}>{({ settings }) => <SettingsForm settings={settings} />}</Loaded>
    </div>
  );
};

export default ShopSettingsPage;
