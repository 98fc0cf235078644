import {
  type FoundLocker,
  type Locker,
  UNLISTED_LOCKER,
} from "@lbl/domain/delivery/locker-schemas";
import { LIMITS } from "@lbl/domain/values/limits";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { storeQuery } from "../../api/store.ts";
import { textParam } from "../../browser/search-params.ts";
import { ChoiceCard } from "../../ui/choice-card.tsx";
import { TextField } from "../../ui/field.tsx";
import { Notice } from "../../ui/notice.tsx";
import { NearMe } from "./near-me.tsx";

const SHOWN = 6;
const TYPING_PAUSE_MS = 250;

interface Props {
  chosen: Locker | null;
  onChoose: (locker: Locker | null) => void;
  /** The shopper tried to go on without one. */
  missing: boolean;
}

/** For while the shop has no list to choose from. */
function TypedLocker({ chosen, onChoose, missing }: Props): ReactNode {
  const [typed, setTyped] = useState(chosen?.name ?? "");
  return (
    <>
      <Notice className="mb-4">
        We have no locker list at the moment. Tell us which one you want, and we will check it.
      </Notice>
      <TextField
        label="Locker name and town"
        maxLength={LIMITS.addressLine}
        value={typed}
        error={missing ? "Type the name of a Pudo locker." : undefined}
        onChange={({ target }) => {
          setTyped(target.value);
          const name = target.value.trim();
          onChoose(
            name ? { code: UNLISTED_LOCKER, name, address: "", town: "", postal_code: "" } : null,
          );
        }}
      />
    </>
  );
}

function distance({ distance_km }: Partial<FoundLocker>): string | undefined {
  return distance_km === undefined ? undefined : `${Math.max(1, Math.round(distance_km))} km`;
}

/** Nothing is ever chosen for the shopper, and what they chose stays in view as they search. */
export function LockerPicker({ chosen, onChoose, missing }: Props): ReactNode {
  const [typed, setTyped] = useState("");
  const [q, setQ] = useState<string>();
  const [near, setNear] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(setQ, TYPING_PAUSE_MS, textParam(typed));
    return () => {
      clearTimeout(timer);
    };
  }, [typed]);

  const search = useQuery({
    ...storeQuery("GET /store/lockers", { query: { q, near, limit: SHOWN } }),
    placeholderData: keepPreviousData,
  });
  if (search.data?.has_list === false) return <TypedLocker {...{ chosen, onChoose, missing }} />;

  const found = search.data?.lockers ?? [];
  const lockers =
    chosen && !found.some(({ code }) => code === chosen.code) ? [chosen, ...found] : found;

  return (
    <div>
      <NearMe onFound={setNear} />
      <TextField
        label="Find a locker"
        type="search"
        placeholder="Suburb, town or postal code"
        autoComplete="off"
        maxLength={LIMITS.search}
        value={typed}
        error={missing ? "Choose a locker from the list." : undefined}
        onChange={({ target }) => {
          setTyped(target.value);
        }}
        onKeyDown={(event) => {
          // Enter means "search" here, not "go on to Review".
          if (event.key === "Enter") event.preventDefault();
        }}
      />
      <fieldset className="grid grid-cols-1 gap-2">
        <legend className="sr-only">Lockers</legend>
        {lockers.map((locker) => (
          <ChoiceCard
            key={locker.code}
            name="locker"
            title={locker.name}
            description={
              <>
                {locker.address}
                {locker.hours && <span className="block">{locker.hours}</span>}
              </>
            }
            aside={distance(locker)}
            checked={locker.code === chosen?.code}
            onChange={() => {
              onChoose(locker);
            }}
          />
        ))}
      </fieldset>
      {search.isError && (
        <Notice tone="bad" title="We could not load the lockers." className="mt-2">
          <button
            type="button"
            className="py-1 font-bold underline"
            onClick={() => void search.refetch()}
          >
            Try again
          </button>
        </Notice>
      )}
      <p role="status" className="mt-2 mb-4 text-sm text-muted">
        {search.isPending && "Loading lockers..."}
        {search.data && found.length === 0 && "No lockers found. Try a nearby suburb or town."}
        {found.length === SHOWN && "Search to see other lockers."}
      </p>
    </div>
  );
}
