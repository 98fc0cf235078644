import { useRef, useState } from "react";
import { isRefusal } from "../admin-api";

type Post<Answer> = (request_id: string) => Promise<Answer>;

/** Ends a submit and leaves the form open. A notice in it says why, so nothing else need. */
export class ExplainedInForm extends Error {}

export interface Recorded<Values, Answer> {
  message: string;
  /** What the form held then, and what the shop answered. */
  earlier?: { values: Values; answer: Answer };
}

export interface Once<Values, Answer> {
  /** Set once the shop has said that it took an earlier try, whose reply was lost. */
  recorded?: Recorded<Values, Answer>;
  /** Give `values` if the form needs `earlier`, to go on by changing what was recorded. */
  send: (post: Post<Answer>, values?: Values) => Promise<Answer>;
}

/** `crypto.randomUUID` is missing on a plain-HTTP address, such as a demo on the home network. */
export const newId = (): string => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Sends a form under one `request_id` until the shop is known to have recorded it. */
export function useOnce<Answer, Values = never>(): Once<Values, Answer> {
  const [recorded, setRecorded] = useState<Recorded<Values, Answer>>();
  const open = useRef({ id: newId(), unanswered: [] as { post: Post<Answer>; values: Values }[] });

  /** The id is taken, so none of these changes anything, and only the recorded one is answered. */
  async function findEarlier(): Promise<Recorded<Values, Answer>["earlier"]> {
    for (const { post, values } of open.current.unanswered) {
      try {
        return { values, answer: await post(open.current.id) };
      } catch (error) {
        if (!isRefusal(error)) throw error;
      }
    }
    return undefined;
  }

  async function send(post: Post<Answer>, values?: Values): Promise<Answer> {
    try {
      const answer = await post(open.current.id);
      open.current = { id: newId(), unanswered: [] };
      setRecorded(undefined);
      return answer;
    } catch (error) {
      if (!isRefusal(error) && values) open.current.unanswered.push({ post, values });
      if (!isRefusal(error) || error.code !== "already_recorded") throw error;
      setRecorded({ message: error.message, earlier: await findEarlier() });
      open.current = { id: newId(), unanswered: [] };
      throw new ExplainedInForm(error.message);
    }
  }

  return { recorded, send };
}
