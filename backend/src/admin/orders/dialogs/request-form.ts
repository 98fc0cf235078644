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
