import { keepPreviousData, useQuery, useSuspenseQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { type ReactNode, useState } from "react";
import { explain } from "../../api/store-error.ts";
import { callStore } from "../../api/store.ts";
import { useStored } from "../../browser/stored.ts";
import { Button } from "../../ui/button.tsx";
import { CheckList } from "../../ui/lists.tsx";
import { Notice } from "../../ui/notice.tsx";
import { WhenReady } from "../../ui/when-ready.tsx";
import { DropZone } from "../quote/drop-zone.tsx";
import { estimatorQuery } from "../quote/queries.ts";
import { AddParts, AskForQuote } from "./endings.tsx";
import { LookFields } from "./look-fields.tsx";
import { changeParts, itemOfRow, settleLook, storedParts } from "./part-list.ts";
import { PartRowView, SendingRow } from "./part-row.tsx";
import { PartsTotal } from "./parts-total.tsx";
import { useSending } from "./use-sending.ts";

/** Several taps on a quantity make one request. */
const PAUSE_MS = 250;

const STEPS = [
  "We measure each file, and turn it the way it prints best.",
  "One set-up fee covers all your parts.",
  "If a part needs our eye, the same page asks us for a quote.",
];

export function OrderNow(): ReactNode {
  const { estimator } = useSuspenseQuery(estimatorQuery).data;
  const list = useStored(storedParts);
  const sender = useSending();
  const [isSent, setSent] = useState(false);
  const { rows } = list;
  const items = rows.map((row) => itemOfRow(row, list, estimator));
  // Colour changes no price.
  const asked = items.map(({ color: _color, ...item }) => item);
  const query = useQuery({
    queryKey: ["parts price", asked],
    enabled: rows.length > 0,
    placeholderData: keepPreviousData,
    gcTime: 0,
    queryFn: async ({ client, signal }) => {
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      signal.throwIfAborted();
      const { price } = await callStore(client, "POST /store/parts/price", {
        body: { items: asked },
      });
      return { price, ids: asked.map(({ upload_id }) => upload_id) };
    },
  });
  const { price, ids = [] } = (rows.length > 0 && query.data) || {};
  const busy = query.isPlaceholderData || sender.files.some(({ failure }) => !failure);
  const ending = price && { rows, items, price, busy };

  return (
    <WhenReady className="wrap mt-6 grid grid-cols-1 items-start gap-5 sm:mt-10 lg:grid-cols-[minmax(0,1fr)_24rem]">
      <div className="card">
        {isSent && rows.length === 0 && (
          <Notice tone="good" title="Thank you. We have your request." className="mb-4">
            We will e-mail you a price, with a link to order.
          </Notice>
        )}
        <DropZone
          label="Your 3D files"
          promise="Each gets its price in a moment."
          kinds="STL, STEP, 3MF, OBJ or a ZIP of them"
          onFiles={sender.add}
        />
        {rows.length > 0 && (
          <fieldset className="mt-5 grid grid-cols-2 gap-x-3 sm:grid-cols-3">
            <legend className="sr-only">For all parts</legend>
            <LookFields
              estimator={estimator}
              look={settleLook(estimator, list)}
              onChange={(look) => changeParts(() => look)}
            />
          </fieldset>
        )}
        <ul
          aria-label="Your parts"
          className="divide-y divide-line border-t border-line empty:hidden"
        >
          {rows.map((row) => (
            <PartRowView
              key={row.upload_id}
              {...{ row, estimator }}
              item={itemOfRow(row, list, estimator)}
              priced={price?.parts[ids.indexOf(row.upload_id)]}
            />
          ))}
          {sender.files.map((one, at) => (
            <SendingRow
              key={`${one.file.name} ${at}`}
              one={one}
              onDrop={() => sender.drop(one)}
              onRetry={() => {
                sender.drop(one);
                sender.add([one.file]);
              }}
            />
          ))}
        </ul>
      </div>
      <section
        aria-label="Your price"
        aria-busy={busy}
        className="grid grid-cols-1 gap-4 rounded-3xl bg-sand p-5 sm:p-7"
      >
        {rows.length === 0 && (
          <>
            <CheckList items={STEPS} />
            <p className="text-sm text-muted">
              No 3D file?{" "}
              <Link to="/contact" className="link">
                Send us a sketch or a photo
              </Link>
              .
            </p>
          </>
        )}
        {rows.length > 0 && query.isPending && <p role="status">Working out your price...</p>}
        {rows.length > 0 && !price && query.error && (
          <>
            <Notice tone="bad">{explain(query.error)}</Notice>
            <Button look="plain" onClick={() => query.refetch()}>
              Try again
            </Button>
          </>
        )}
        {price && price.total > 0 && (
          <div
            role="status"
            className={`grid grid-cols-1 gap-3 ${query.isPlaceholderData ? "opacity-50" : ""}`}
          >
            <PartsTotal price={price} />
          </div>
        )}
        {ending &&
          (price.instant ? (
            <AddParts {...ending} />
          ) : (
            <AskForQuote {...ending} onSent={() => setSent(true)} />
          ))}
      </section>
    </WhenReady>
  );
}
