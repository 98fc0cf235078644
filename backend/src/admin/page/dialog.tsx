import { keepAmountsWhole } from "@lbl/domain/values/rand";
import { Form } from "@medusajs/dashboard/components";
import { Alert, Button, clx, Prompt, toast } from "@medusajs/ui";
import { createContext, type ReactElement, type ReactNode, useContext, useState } from "react";
import { type FieldValues, get, type Path, useForm, type UseFormReturn } from "react-hook-form";
import { ApiError } from "../admin-api";
import { ExplainedInForm } from "../forms/use-once";
import { TAP_TARGET } from "./tap-target";

type ShowDialog = (dialog: ReactElement | null) => void;

const ShowDialogContext = createContext<ShowDialog | null>(null);

/** Holds a page's one open dialog, which so outlives a row that a live update takes away. */
export function DialogHost({ children }: { children: ReactNode }): ReactNode {
  const [dialog, setDialog] = useState<ReactElement | null>(null);
  const show: ShowDialog = (next) => {
    // On a phone, a toast about the last action would lie over the dialog's buttons.
    if (next) toast.dismiss();
    setDialog(next);
  };
  return (
    <ShowDialogContext value={show}>
      {children}
      {dialog}
    </ShowDialogContext>
  );
}

export function useShowDialog(): ShowDialog {
  const show = useContext(ShowDialogContext);
  if (!show) throw new Error("A dialog needs a DialogHost around its page.");
  return show;
}

interface Wording {
  title: string;
  description: string;
  confirm: string;
  dismiss?: string;
  /** The title of an error that belongs to no field. */
  failure: string;
  danger?: boolean;
}

interface FormDialogProps<Values extends FieldValues> extends Wording {
  form: UseFormReturn<Values>;
  send: (values: Values) => Promise<unknown>;
  disabled?: boolean;
  children?: ReactNode;
}

/** Closes once `send` succeeds. A refusal is shown inside, with everything typed still there. */
export function FormDialog<Values extends FieldValues>(props: FormDialogProps<Values>): ReactNode {
  const { form, send, dismiss = "Cancel" } = props;
  const show = useShowDialog();
  const [opener] = useState(document.activeElement);
  const { errors, isSubmitting } = form.formState;

  const submit = form.handleSubmit(async (values) => {
    try {
      await send(values);
      show(null);
    } catch (error) {
      if (error instanceof ExplainedInForm) return;
      const issues = error instanceof ApiError ? error.issues : [];
      const onFields = issues.filter(({ path }) => get(form.getValues(), path) !== undefined);
      // Safe: each of these paths has just been found among the form's values.
      for (const { path, message } of onFields) form.setError(path as Path<Values>, { message });
      const message = error instanceof Error ? error.message : String(error);
      if (onFields.length === 0) form.setError("root", { message });
    }
  });

  return (
    <Prompt open onOpenChange={() => isSubmitting || show(null)}>
      <Prompt.Content
        className="max-h-[calc(100dvh-1.5rem)] w-[calc(100%-1.5rem)] max-w-md overflow-y-auto"
        onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
      >
        <Form {...form}>
          <form noValidate onSubmit={submit}>
            <Prompt.Header>
              <Prompt.Title>{props.title}</Prompt.Title>
              <Prompt.Description className="wrap-anywhere">
                {keepAmountsWhole(props.description)}
              </Prompt.Description>
            </Prompt.Header>
            <div className="flex flex-col gap-4 px-6 pt-4 empty:hidden">
              {props.children}
              {errors.root && (
                <Alert variant="error" role="alert">
                  <strong className="block font-medium">{props.failure}</strong>
                  {errors.root.message}
                </Alert>
              )}
            </div>
            <Prompt.Footer>
              <Prompt.Cancel type="button" className={clx(TAP_TARGET, "px-3 py-1.5 max-sm:grow")}>
                {dismiss}
              </Prompt.Cancel>
              <Button
                type="submit"
                variant={props.danger ? "danger" : "primary"}
                className={clx(TAP_TARGET, "max-sm:grow")}
                isLoading={isSubmitting}
                disabled={props.disabled}
              >
                {props.confirm}
              </Button>
            </Prompt.Footer>
          </form>
        </Form>
      </Prompt.Content>
    </Prompt>
  );
}

export function ConfirmDialog(props: Wording & { send: () => Promise<unknown> }): ReactNode {
  return <FormDialog form={useForm()} {...props} />;
}
