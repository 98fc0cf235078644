import type { Body } from "@lbl/domain/api/calls";
import { erasureRequest } from "@lbl/domain/books/schemas";
import { Form } from "@medusajs/dashboard/components";
import { Button, clx, Container } from "@medusajs/ui";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { callAdmin } from "../../admin-api";
import { ErasureFindings } from "../../books/erasure-findings";
import { TextField } from "../../forms/fields";
import { tellFailed } from "../../forms/outcome";
import { useRequestForm } from "../../orders/dialogs/request-form";
import { DialogHost } from "../../page/dialog";
import { PageHeading } from "../../page/page-heading";
import { ROW } from "../../page/section";
import { TAP_TARGET } from "../../page/tap-target";

const EraseCustomerPage = (): ReactNode => {
  const form = useRequestForm(erasureRequest, { email: "" });
  const search = useMutation({
    mutationFn: (body: Body<"POST /admin/shop/erasures/preview">) =>
      callAdmin("POST /admin/shop/erasures/preview", { body }),
    networkMode: "always",
    onError: (error) => tellFailed("The search failed", error),
  });
  const startOver = (): void => {
    search.reset();
    form.reset();
  };
  return (
    <DialogHost>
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
              onSubmit={form.handleSubmit((body) => search.mutate(body))}
            >
              <TextField
                name="email"
                label="Their e-mail address"
                type="email"
                className="w-full"
              />
              <Button type="submit" className={TAP_TARGET} isLoading={search.isPending}>
                Find their details
              </Button>
            </form>
          </Form>
        </Container>
        {search.data && <ErasureFindings holdings={search.data.holdings} onErased={startOver} />}
      </div>
    </DialogHost>
  );
};

export const handle = { breadcrumb: (): string => "Erase a customer" };

export default EraseCustomerPage;
