import { useEffect, useState, useSyncExternalStore } from "react";

const ROTATION_MS = 8000;
const REDUCED_MOTION = "(prefers-reduced-motion: reduce)";

function watchMotion(onChange: () => void): () => void {
  const preference = matchMedia(REDUCED_MOTION);
  preference.addEventListener("change", onChange);
  return () => {
    preference.removeEventListener("change", onChange);
  };
}

export interface Rotation {
  slide: number;
  /** False until the first change, so that the first slide does not fade in. */
  moved: boolean;
  playing: boolean;
  move: (by: number) => void;
  toggle: () => void;
}

/** Advances by itself, unless it is paused, `held`, out of sight, or the shopper prefers less motion. */
export function useRotation(slides: number, held: boolean): Rotation {
  const prefersStill = useSyncExternalStore(
    watchMotion,
    () => matchMedia(REDUCED_MOTION).matches,
    () => false,
  );
  const [asked, setAsked] = useState<boolean>();
  const [turn, setTurn] = useState<number>();
  const playing = asked ?? !prefersStill;

  useEffect(() => {
    if (!playing || held || slides < 2) return;
    const timer = setInterval(() => {
      if (!document.hidden) setTurn((turn ?? 0) + 1);
    }, ROTATION_MS);
    return () => {
      clearInterval(timer);
    };
  }, [playing, held, slides, turn]);

  return {
    slide: (((turn ?? 0) % slides) + slides) % slides,
    moved: turn !== undefined,
    playing,
    move: (by) => {
      setTurn((turn ?? 0) + by);
    },
    toggle: () => {
      setAsked(!playing);
    },
  };
}
