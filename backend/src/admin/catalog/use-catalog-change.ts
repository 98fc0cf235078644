import { toast } from "@medusajs/ui";
import { useMutation, type UseMutationResult } from "@tanstack/react-query";
import { useCatalogRefresh } from "./catalog-queries";

interface Change<Input> {
  send: (input: Input) => Promise<unknown>;
  /** The toast's title and, if any, its second line. */
  done: (input: Input) => [string, string?];
  failed: string;
}

/** A change made with one tap. It stays pending until the screen shows its result. */
export function useCatalogChange<Input = void>({
  send,
  done,
  failed,
}: Change<Input>): UseMutationResult<unknown, Error, Input> {
  const refresh = useCatalogRefresh();
  return useMutation({
    mutationFn: send,
    onSuccess(_answer, input) {
      const [title, description] = done(input);
      // One id, so that a run of taps does not bury the page in toasts.
      toast.success(title, { id: "catalog-change", description });
    },
    onError: (error) => void toast.error(failed, { description: error.message }),
    onSettled: refresh,
  });
}
