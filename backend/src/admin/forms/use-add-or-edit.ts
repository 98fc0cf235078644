import { useRef } from "react";
import { adminApi } from "../admin-api";
import { useOnce } from "./use-once";
import { changedSince } from "./validation";

interface Thing<Answer> {
  path: string;
  /** Without one, it is added. */
  id?: string | number;
  /** The body that the form first showed. */
  shown: object;
  idIn: (answer: Answer) => string | number;
  /** Runs after a failure too, as the write may have been made. */
  refresh: () => Promise<void>;
}

/** Adds a thing once, or sends what was edited. An add that turns out to be recorded becomes an edit. */
export function useAddOrEdit<Answer>({ path, id, shown, idIn, refresh }: Thing<Answer>): {
  recorded?: { message: string };
  save: (body: object) => Promise<void>;
} {
  const { recorded, send } = useOnce<Answer, object>();
  const tried = useRef<object[]>([]);

  function write(body: object): Promise<unknown> {
    const { earlier } = recorded ?? {};
    const known = earlier ? idIn(earlier.answer) : id;
    if (known === undefined) {
      return send((request_id) => adminApi.post(path, { ...body, request_id }), body);
    }
    const change = changedSince([earlier?.values ?? shown, ...tried.current], body);
    tried.current.push(body);
    return adminApi.post(`${path}/${known}`, change);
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
