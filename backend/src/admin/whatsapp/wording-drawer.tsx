import { type WhatsappSetUp, wordingSchema } from "@lbl/domain/messages/schemas";
import { fillingsFor } from "@lbl/domain/messages/whatsapp-chat";
import {
  DEFAULT_WORDING,
  fillIn,
  type Occasion,
  PLACEHOLDERS,
  type Wording,
} from "@lbl/domain/messages/whatsapp-wording";
import { statusLabel } from "@lbl/domain/order/status";
import { Button, Text, toast } from "@medusajs/ui";
import { type ReactNode, useRef } from "react";
import { useForm, useWatch } from "react-hook-form";
import { callAdmin } from "../admin-api";
import { ParagraphsField } from "../forms/fields";
import { FormDrawer } from "../forms/form-drawer";
import { changedSince, schemaResolver, showFailure } from "../forms/validation";
import { useOrdersWrite } from "../orders/order-queries";
import { TAP_TARGET } from "../page/tap-target";

const SAMPLE_ORDER = { name: "Thandi", reference: "LBL-K7MQQ", waybill: "PUDOD009999" };

function label(occasion: Occasion): string {
  return occasion === "ready_for_collection"
    ? statusLabel("couriered", "free-collection")
    : statusLabel(occasion);
}

interface Props {
  setUp: WhatsappSetUp;
  onClose: () => void;
}

export function WordingDrawer({ setUp, onClose }: Props): ReactNode {
  const form = useForm<Wording>({
    defaultValues: setUp.wording,
    resolver: schemaResolver(wordingSchema),
  });
  const typed = useWatch({ control: form.control });
  const saving = useOrdersWrite((body: Partial<Wording>) =>
    callAdmin("POST /admin/shop/whatsapp", { body }),
  );
  // What the shop may hold: the wording that was shown, or any whose reply was lost.
  const befores = useRef([setUp.wording]);
  const sample = fillingsFor(SAMPLE_ORDER, setUp.shop);

  const save = async (wording: Wording): Promise<void> => {
    const change = changedSince(befores.current, wording);
    befores.current.push(wording);
    try {
      await saving.mutateAsync(change);
      toast.success("Wording saved");
      onClose();
    } catch (error) {
      showFailure(form, "Failed to save the wording", error);
    }
  };

  return (
    <FormDrawer title="WhatsApp wording" form={form} onSave={save} onClose={onClose}>
      <Text size="small" className="text-ui-fg-subtle">
        These are filled in for you: {PLACEHOLDERS.map((name) => `{${name}}`).join(", ")}.
      </Text>
      {wordingSchema.keyof().options.map((occasion) => (
        <ParagraphsField
          key={occasion}
          name={occasion}
          label={label(occasion)}
          rows={3}
          hint={
            <span className="bg-ui-tag-green-bg text-ui-tag-green-text block rounded-lg p-2 wrap-anywhere whitespace-pre-line">
              Preview: {fillIn(typed[occasion] ?? "", sample)}
            </span>
          }
        />
      ))}
      <Button
        type="button"
        variant="secondary"
        className={`${TAP_TARGET} shrink-0`}
        onClick={() => form.reset(DEFAULT_WORDING, { keepDefaultValues: true })}
      >
        Use the standard wording
      </Button>
    </FormDrawer>
  );
}
