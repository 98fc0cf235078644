import type { Answer } from "@lbl/domain/api/calls";
import { type Endpoint, newEndpoint } from "@lbl/domain/messages/webhook-schemas";
import { Button, clx, Text } from "@medusajs/ui";
import { useQuery, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useForm } from "react-hook-form";
import { callAdmin, isRefusal } from "../admin-api";
import { TextField } from "../forms/fields";
import { RecordedNotice } from "../forms/recorded-notice";
import { useOnce } from "../forms/use-once";
import { schemaResolver } from "../forms/validation";
import { ORDERS_KEY, useOrdersWrite } from "../orders/order-queries";
import { CopyButton } from "../page/copy-button";
import { ConfirmDialog, FormDialog, useShowDialog } from "../page/dialog";
import { Empty, Loaded } from "../page/loaded";
import { ROW } from "../page/section";
import { TAP_TARGET } from "../page/tap-target";

/** Under the key of the messages, so that one refresh covers both. */
const queryKey = [...ORDERS_KEY, "webhooks"];

function useRefresh(): () => Promise<void> {
  const client = useQueryClient();
  return () => client.invalidateQueries({ queryKey: ORDERS_KEY });
}

export function AddEndpointDialog(): ReactNode {
  const form = useForm({
    defaultValues: { url: "" },
    resolver: schemaResolver<{ url: string }>(newEndpoint),
  });
  const { recorded, send } = useOnce<Answer<"POST /admin/shop/webhooks">, object>();
  const add = useOrdersWrite(async (values: { url: string }) => {
    const earlier = recorded?.earlier?.answer.webhook;
    // An earlier try at this may have removed it already.
    if (earlier && earlier.url !== values.url) {
      await callAdmin("DELETE /admin/shop/webhooks/:id", { id: earlier.id }).catch(
        (error: unknown) => {
          if (!isRefusal(error)) throw error;
        },
      );
    }
    await send(
      (request_id) => callAdmin("POST /admin/shop/webhooks", { body: { ...values, request_id } }),
      values,
    );
  });
  return (
    <FormDialog
      title="Add address"
      description="The other program gives you this address. It will hear of every order from now on."
      confirm={recorded ? "Replace" : "Add"}
      failure="Failed to add the address"
      form={form}
      send={add.mutateAsync}
    >
      <TextField name="url" label="Address" inputMode="url" placeholder="https://" autoFocus />
      <RecordedNotice recorded={recorded} next="You can replace it with the address above." />
    </FormDialog>
  );
}

function EndpointRow({ id, url, secret }: Endpoint): ReactNode {
  const [isShown, setShown] = useState(false);
  const showDialog = useShowDialog();
  const refresh = useRefresh();
  const test = useOrdersWrite(
    () => callAdmin("POST /admin/shop/webhooks/:id/test", { id }),
    "Failed to send",
  );
  const button = { size: "small", variant: "secondary", className: TAP_TARGET } as const;
  const removal = (
    <ConfirmDialog
      danger
      title="Remove this address?"
      description={`${url} will hear of no more orders, and its secret is forgotten.`}
      confirm="Remove"
      failure="Failed to remove the address"
      send={() => callAdmin("DELETE /admin/shop/webhooks/:id", { id }).then(refresh)}
    />
  );
  return (
    <li className={clx(ROW, "flex flex-col gap-2 wrap-anywhere")}>
      <Text weight="plus">{url}</Text>
      <Text size="small" family="mono" className="text-ui-fg-subtle">
        {isShown ? secret : "whsec_••••••••••••"}
      </Text>
      <div className="flex flex-wrap gap-2">
        <Button {...button} onClick={() => setShown(!isShown)}>
          {isShown ? "Hide secret" : "Show secret"}
        </Button>
        <CopyButton text={secret} what="secret" />
        <Button {...button} isLoading={test.isPending} onClick={() => test.mutate(undefined)}>
          Send test
        </Button>
        <Button {...button} variant="transparent" onClick={() => showDialog(removal)}>
          Remove
        </Button>
      </div>
    </li>
  );
}

export function Endpoints(): ReactNode {
  const query = useQuery({
    queryKey,
    queryFn: async () => (await callAdmin("GET /admin/shop/webhooks")).webhooks,
    staleTime: 0,
  });
  return (
    <Loaded query={query}>
      {(endpoints) =>
        endpoints.length === 0 ? (
          <Empty title="No addresses yet" hint="The shop works without any." />
        ) : (
          <ul aria-label="Addresses" className="divide-y">
            {endpoints.map((endpoint) => (
              <EndpointRow key={endpoint.id} {...endpoint} />
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}
