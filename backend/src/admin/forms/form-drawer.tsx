import { Form } from "@medusajs/dashboard/components";
import { Button, clx, Drawer } from "@medusajs/ui";
import type { ReactNode } from "react";
import type { FieldValues, UseFormReturn } from "react-hook-form";
import { TAP_TARGET } from "../page/tap-target";

interface Props<Values extends FieldValues> {
  title: string;
  form: UseFormReturn<Values>;
  onSave: (values: Values) => Promise<void>;
  onClose: () => void;
  /** Holds Save back while something else finishes. */
  isWaiting?: boolean;
  children: ReactNode;
}

/** A short form over the page. It is open for as long as it is rendered. */
export function FormDrawer<Values extends FieldValues>(props: Props<Values>): ReactNode {
  const { title, form, onSave, onClose, isWaiting, children } = props;
  return (
    <Drawer open onOpenChange={onClose}>
      <Drawer.Content aria-describedby={undefined}>
        <Drawer.Header>
          <Drawer.Title>{title}</Drawer.Title>
        </Drawer.Header>
        <Form {...form}>
          <form
            noValidate
            className="flex min-h-0 grow flex-col"
            onSubmit={(event) => {
              // React would hand the event on to a form that this drawer was opened from.
              event.stopPropagation();
              void form.handleSubmit(onSave)(event);
            }}
            onKeyDown={(event) => event.key === "Enter" && event.stopPropagation()}
          >
            <Drawer.Body className="flex flex-col gap-4 overflow-y-auto">{children}</Drawer.Body>
            <Drawer.Footer>
              <Button type="button" variant="secondary" className={TAP_TARGET} onClick={onClose}>
                Cancel
              </Button>
              <Button
                type="submit"
                className={clx(TAP_TARGET, "px-6")}
                isLoading={form.formState.isSubmitting}
                disabled={isWaiting}
              >
                Save
              </Button>
            </Drawer.Footer>
          </form>
        </Form>
      </Drawer.Content>
    </Drawer>
  );
}
