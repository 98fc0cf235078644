import { Container } from "@medusajs/ui";
import type { ReactNode } from "react";
import { PageHeading } from "../../page/page-heading";
import { WebsiteEditor } from "../../website/website-form";

const WebsitePage = (): ReactNode => (
  <div className="mx-auto flex w-full max-w-3xl flex-col gap-3">
    <Container className="p-0">
      <PageHeading
        title="Website"
        hint="Your own words and pictures. What you save shows at once."
      />
    </Container>
    <WebsiteEditor />
  </div>
);

export default WebsitePage;
