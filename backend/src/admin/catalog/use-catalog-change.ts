import { useMutation, type UseMutationResult } from "@tanstack/react-query";
import { tellDone, tellFailed } from "../forms/outcome";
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
    onSuccess: (_answer, input) => tellDone(...done(input)),
    onError: (error) => tellFailed(failed, error),
    onSettled: refresh,
  });
}
