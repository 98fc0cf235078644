import type { Estimate } from "@lbl/domain/mesh/estimate";
import type { Upload } from "@lbl/domain/quote/upload-schemas";
import { UNCHOSEN_COLOR } from "@lbl/domain/quote/viewing";
import { effortOf, formatGrams, formatMinutes, formatSize } from "@lbl/domain/quote/wording";
import { useSuspenseQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { explain } from "../../api/store-error.ts";
import { Badge } from "../../ui/badge.tsx";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Price } from "../../ui/price.tsx";
import type { Attachment, Choices } from "./attachments.ts";
import { useEstimate } from "./estimates.ts";
import { PrintChoices } from "./print-choices.tsx";
import { estimatorQuery } from "./queries.ts";
import { ModelViewer } from "./viewer/model-viewer.tsx";

function Figures({ estimate, quantity }: { estimate: Estimate; quantity: number }): ReactNode {
  const { minimum_price } = useSuspenseQuery(estimatorQuery).data.estimator;
  const { grams, minutes } = effortOf(estimate);
  return (
    <>
      <p className="text-sm font-bold">Estimate{quantity > 1 && ` for ${quantity}`}</p>
      <Price rand={estimate.price} className="font-display text-4xl font-bold" />
      {estimate.price === minimum_price && <p className="text-sm text-muted">Our minimum charge</p>}
      <p className="mt-3 font-semibold">{formatSize(estimate.size_mm)}</p>
      <p className="mb-2 text-sm text-muted">
        About {formatGrams(grams)} and {formatMinutes(minutes)}
        {quantity > 1 && " each"}
        {estimate.rotation && ", turned to print better"}
        {estimate.parts > 1 && `, in ${estimate.parts} parts`}
      </p>
      <Badge tone={estimate.fits ? "good" : "bad"}>
        {estimate.fits ? "Fits our printer" : "Too big for our printer"}
      </Badge>
    </>
  );
}

interface Props {
  attachment: Attachment;
  upload: Upload;
  /** A phone can draw only a few models at once. */
  drawn: boolean;
  onDraw: () => void;
  onChoose: (choices: Partial<Choices>) => void;
}

export function ModelPanel({ attachment, upload, drawn, onDraw, onChoose }: Props): ReactNode {
  const { file, choices } = attachment;
  const { data, error, isPlaceholderData, refetch } = useEstimate(upload, choices);
  const estimate = data?.estimate;
  return (
    <>
      <div className="my-4 grid grid-cols-1 items-center gap-4 sm:grid-cols-[3fr_2fr]">
        {drawn ? (
          <ModelViewer
            {...{ file, upload }}
            rotation={estimate?.rotation ?? null}
            color={choices.color ?? UNCHOSEN_COLOR}
          />
        ) : (
          <Button look="plain" onClick={onDraw}>
            Show in 3D
          </Button>
        )}
        <div
          role="status"
          aria-label="Estimate"
          aria-busy={isPlaceholderData}
          className="aria-busy:opacity-50"
        >
          {estimate && <Figures estimate={estimate} quantity={choices.quantity} />}
          {estimate === null && "We can't estimate it at this size, but you can still send it."}
          {!data && error && (
            <>
              <p className="mb-3">No estimate just now. {explain(error)}</p>
              <Button look="plain" small onClick={() => refetch()}>
                Try again
              </Button>
            </>
          )}
        </div>
      </div>
      <PrintChoices name={upload.name} hasUnit={upload.has_unit} {...{ choices, onChoose }} />
      {estimate?.warnings.map(({ code, message }) => (
        <Notice key={code} tone="warn" className="mb-3 text-sm">
          {message}
        </Notice>
      ))}
      <p className="text-sm text-muted">
        This is an estimate, without delivery. We confirm every price before you pay.
      </p>
    </>
  );
}
