import { type ErasureRequest, erasureRequest } from "@lbl/domain/erasure/schemas";
import { parseReference } from "@lbl/domain/values/reference";
import { Form } from "@medusajs/dashboard/components";
import { Button, clx, Container } from "@medusajs/ui";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import { callAdmin } from "../../admin-api";
import { ErasureFindings } from "../../books/erasure-findings";
import { TextField } from "../../forms/fields";
import { tellFailed } from "../../forms/outcome";
import { schemaResolver } from "../../forms/validation";
import { PageHeading } from "../../page/page-heading";
import { ROW } from "../../page/section";
import { TAP_TARGET } from "../../page/tap-target";

/** One box takes either. */
function requestOf({ email }: { email: string }): ErasureRequest {
  const reference = parseReference(email);
  return reference ? { reference } : { email };
}

const EraseCustomerPage = (): ReactNode => {
  const form = useForm({
    defaultValues: { email: "" },
    resolver: schemaResolver(erasureRequest, requestOf),
  });
  const search = useMutation({
    mutationFn: (body: ErasureRequest) => callAdmin("POST /admin/shop/erasures/preview", { body }),
    networkMode: "always",
    onError: (error) => tellFailed("The search failed", error),
  });
  const startOver = (): void => {
    search.reset();
    form.reset();
  };
  return (
    <div className="flex flex-col gap-3">
      <Container className="divide-y p-0">
        <PageHeading
          title="Erase a customer"
          hint="For someone who asks you to delete what you hold on them."
        />
        <Form {...form}>
          <form
            noValidate
            className={clx(ROW, "flex max-w-md flex-col items-start gap-3")}
            onSubmit={form.handleSubmit((values) => search.mutate(requestOf(values)))}
          >
            <TextField
              name="email"
              label="Their e-mail address"
              hint="If they gave none, the reference of one of their orders."
              inputMode="email"
              autoCapitalize="none"
              className="w-full"
            />
            <Button type="submit" className={TAP_TARGET} isLoading={search.isPending}>
              Find their details
            </Button>
          </form>
        </Form>
      </Container>
      {search.data && (
        <ErasureFindings
          request={search.variables}
          holdings={search.data.holdings}
          onErased={startOver}
        />
      )}
    </div>
  );
};

export default EraseCustomerPage;
