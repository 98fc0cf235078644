import { useSyncExternalStore } from "react";

/** A value in the browser's storage, which lives on in memory when storage is blocked or full. */
export interface Stored<T> {
  get: () => T;
  set: (value: T) => void;
  /** False when the last value set will not survive a reload. */
  isSaved: () => boolean;
  subscribe: (onChange: () => void) => () => void;
  /** What the server renders, and what is left of anything unreadable. */
  empty: T;
}

/** `parse` must make a sound value of anything. A change fires `<key>Updated` on the window. */
export function stored<T>(
  area: "localStorage" | "sessionStorage",
  key: string,
  parse: (json: unknown) => T,
): Stored<T> {
  const empty = parse(null);
  const events = ["storage", `${key}Updated`] as const;
  let known: { text: string | null; value: T } = { text: null, value: empty };
  let unsaved = false;

  return {
    empty,
    get() {
      try {
        const text = unsaved ? known.text : window[area].getItem(key);
        if (text !== known.text) {
          known = { text, value: empty };
          known.value = parse(JSON.parse(text ?? "null"));
        }
      } catch {
        // Blocked storage leaves the value in memory, and corrupt text leaves it empty.
      }
      return known.value;
    },
    set(value) {
      const text = JSON.stringify(value);
      known = { text, value };
      try {
        window[area].setItem(key, text);
        unsaved = false;
      } catch {
        unsaved = true;
      }
      window.dispatchEvent(new Event(events[1]));
    },
    isSaved: () => !unsaved,
    subscribe(onChange) {
      for (const event of events) window.addEventListener(event, onChange);
      return () => {
        for (const event of events) window.removeEventListener(event, onChange);
      };
    },
  };
}

export function useStored<T>(value: Stored<T>): T {
  return useSyncExternalStore(value.subscribe, value.get, () => value.empty);
}

/** For a `parse`: the fields of whatever was stored, of which any may be missing or wrong. */
export function fieldsOf(json: unknown): Record<string, unknown> {
  return typeof json === "object" ? { ...json } : {};
}
