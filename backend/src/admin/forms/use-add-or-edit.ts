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
  /** Gives its id. */
  save: (body: Fields) => Promise<string | number>;
} {
  const { recorded, send } = useOnce<Added, Fields>();
  const tried = useRef<Fields[]>([]);

  async function write(body: Fields): Promise<string | number> {
    const { earlier } = recorded ?? {};
    const known = earlier ? idIn(earlier.answer) : id;
    if (known === undefined) {
      return idIn(await send((request_id) => add({ ...body, request_id }), body));
    }
    const change = changedSince([earlier?.values ?? shown, ...tried.current], body);
    tried.current.push(body);
    await edit(known, change);
    return known;
  }

  return {
    recorded,
    async save(body) {
      const saved = await write(body).catch((error: unknown) => {
        void refresh();
        throw error;
      });
      await refresh();
      return saved;
    },
  };
}
