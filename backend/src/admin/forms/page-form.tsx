import { Form, KeyboundForm } from "@medusajs/dashboard/components";
import { clx } from "@medusajs/ui";
import type { ReactNode } from "react";
import type { FieldValues, UseFormReturn } from "react-hook-form";

interface Props<Values extends FieldValues> {
  form: UseFormReturn<Values>;
  onSave: (values: Values) => Promise<void>;
  /** Holds Save back while something else finishes. */
  isWaiting?: boolean;
  className?: string;
  children: ReactNode;
}

/** A long form that is the page. Ctrl and Enter saves it too, so a disabled button is no guard. */
export function PageForm<Values extends FieldValues>(props: Props<Values>): ReactNode {
  const { form, onSave, isWaiting, className, children } = props;
  const isBusy = isWaiting === true || form.formState.isSubmitting;
  return (
    <Form {...form}>
      <KeyboundForm
        noValidate
        className={clx("flex flex-col gap-3", className)}
        onSubmit={isBusy ? undefined : form.handleSubmit(onSave)}
      >
        {children}
      </KeyboundForm>
    </Form>
  );
}
