import { type ReactNode, useState } from "react";
import { Button } from "../../ui/button.tsx";

/** Gives `latitude,longitude` to about a kilometre, which finds a locker and not a house. */
export function NearMe({ onFound }: { onFound: (near: string) => void }): ReactNode {
  const [state, setState] = useState<"idle" | "asking" | "refused">("idle");
  const ask = (): void => {
    setState("asking");
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => {
        setState("idle");
        onFound(`${coords.latitude.toFixed(2)},${coords.longitude.toFixed(2)}`);
      },
      () => {
        setState("refused");
      },
      { timeout: 15_000, maximumAge: 600_000 },
    );
  };
  return (
    <div className="mb-3">
      <Button look="plain" small busy={state === "asking"} onClick={ask}>
        {state === "asking" ? "Finding you..." : "Show lockers near me"}
      </Button>
      {state === "refused" && (
        <p role="alert" className="mt-2 text-sm text-muted">
          We could not get your location. Search by suburb or town instead.
        </p>
      )}
    </div>
  );
}
