import { Button, Container } from "@medusajs/ui";
import type { ReactNode } from "react";
import { WebhookMessages } from "../../messages/message-sections";
import { useShowDialog } from "../../page/dialog";
import { PageHeading } from "../../page/page-heading";
import { TAP_TARGET } from "../../page/tap-target";
import { AddEndpointDialog, Endpoints } from "../../webhooks/endpoints";

const WebhooksPage = (): ReactNode => {
  const showDialog = useShowDialog();
  return (
    <div className="flex flex-col gap-3">
      <Container className="divide-y p-0">
        <PageHeading
          title="Webhooks"
          hint="Tell another program when an order is placed, is paid or changes status."
        >
          <Button asChild size="small" variant="transparent" className={TAP_TARGET}>
            <a href="/api-reference#webhooks" target="_blank">
              API reference
            </a>
          </Button>
          <Button
            size="small"
            className={TAP_TARGET}
            onClick={() => showDialog(<AddEndpointDialog />)}
          >
            Add address
          </Button>
        </PageHeading>
        <Endpoints />
      </Container>
      <WebhookMessages />
    </div>
  );
};

export default WebhooksPage;
