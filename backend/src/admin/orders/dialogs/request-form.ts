import { useState } from "react";
import { type DefaultValues, type FieldValues, useForm, type UseFormReturn } from "react-hook-form";
import type { z } from "zod";
import { schemaResolver } from "../../forms/validation";

/** A form whose values are a request's body, checked with the schema that the server will use. */
export function useRequestForm<Body extends FieldValues>(
  schema: z.ZodType,
  defaultValues: Body & DefaultValues<Body>,
): UseFormReturn<Body> {
  return useForm<Body>({ defaultValues, resolver: schemaResolver(schema) });
}

/**
 * One id for as long as a dialog is open, so that sending it again counts once.
 * `crypto.randomUUID` is missing on a plain-HTTP address, such as a demo on the home network.
 */
export function useRequestId(): string {
  const [id] = useState(() => crypto.getRandomValues(new Uint32Array(4)).join("-"));
  return id;
}
