import { LIMITS } from "@lbl/domain/values/limits";
import type { ComponentProps, ReactNode } from "react";
import { TextField } from "../../ui/field.tsx";

interface Props {
  field: (name: "name" | "email" | "phone") => Omit<ComponentProps<typeof TextField>, "label">;
}

/** Who asks for a quote. */
export function ContactFields({ field }: Props): ReactNode {
  return (
    <>
      <TextField
        label="Name"
        required
        autoComplete="name"
        maxLength={LIMITS.name}
        {...field("name")}
      />
      <TextField label="Email" type="email" required autoComplete="email" {...field("email")} />
      <TextField label="Phone (optional)" type="tel" autoComplete="tel" {...field("phone")} />
    </>
  );
}
