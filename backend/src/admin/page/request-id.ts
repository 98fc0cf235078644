import { useState } from "react";

/**
 * One id for as long as a form is open, so that sending it again counts once.
 * `crypto.randomUUID` is missing on a plain-HTTP address, such as a demo on the home network.
 */
export function useRequestId(): string {
  const [id] = useState(() => crypto.getRandomValues(new Uint32Array(4)).join("-"));
  return id;
}
