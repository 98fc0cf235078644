import { useRef } from "react";
import { useOnce } from "./use-once";
import { changedSince } from "./validation";

interface Thing<Fields, Added> {
  /** Without one, it is added. */
  id?: string | number;
  /** The body that the form first showed. */
  shown: Fields;
  add: (body: Fields & { request_id: string }) => Promise<Added>;
  edit: (id: string | number, change: Partial<Fields>) => Promise<unknown>;
  idIn: (answer: Added) => string | number;
  /** Runs after a failure too, as the write may have been made. */
  refresh: () => Promise<void>;
}

/** Adds a thing once, or sends what was edited. An add that turns out to be recorded becomes an edit. */
export function useAddOrEdit<Fields extends object, Added>({
  id,
  shown,
  add,
  edit,
  idIn,
  refresh,
}: Thing<Fields, Added>): {
  recorded?: { message: string };
  save: (body: Fields) => Promise<void>;
} {
  const { recorded, send } = useOnce<Added, Fields>();
  const tried = useRef<Fields[]>([]);

  function write(body: Fields): Promise<unknown> {
    const { earlier } = recorded ?? {};
    const known = earlier ? idIn(earlier.answer) : id;
    if (known === undefined) {
      return send((request_id) => add({ ...body, request_id }), body);
    }
    const change = changedSince([earlier?.values ?? shown, ...tried.current], body);
    tried.current.push(body);
    return edit(known, change);
  }

  return {
    recorded,
    async save(body) {
      await write(body).catch((error: unknown) => {
        void refresh();
        throw error;
      });
      await refresh();
    },
  };
}
