import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { explain } from "../../api/store-error.ts";
import { callStore } from "../../api/store.ts";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/field.tsx";
import { Notice } from "../../ui/notice.tsx";
import { WhenReady } from "../../ui/when-ready.tsx";

export function LinksForm(): ReactNode {
  const [email, setEmail] = useState("");
  const ask = useMutation({
    mutationFn: (_: void, { client }) =>
      callStore(client, "POST /store/order-links", { body: { email } }),
  });
  return (
    <form
      id="links"
      noValidate
      className="card"
      onSubmit={(event) => {
        event.preventDefault();
        ask.mutate();
      }}
    >
      <WhenReady>
        <TextField
          label="Lost the link? Your e-mail address"
          inputMode="email"
          autoComplete="email"
          hint="The one that you ordered with."
          value={email}
          error={ask.error ? explain(ask.error) : undefined}
          onChange={({ target }) => {
            setEmail(target.value);
            ask.reset();
          }}
        />
        {ask.isSuccess ? (
          <Notice tone="good" className="mt-2">
            If we have orders under that address, their links are on the way. We send them once an
            hour at most.
          </Notice>
        ) : (
          <Button type="submit" look="plain" busy={ask.isPending} className="mt-2 max-sm:w-full">
            E-mail me my orders
          </Button>
        )}
      </WhenReady>
    </form>
  );
}
