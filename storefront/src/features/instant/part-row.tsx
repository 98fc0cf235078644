import type { PricedParts } from "@lbl/domain/instant/schemas";
import { describeChoice } from "@lbl/domain/line/choice";
import { uploadPicturePath } from "@lbl/domain/quote/links";
import type { Estimator } from "@lbl/domain/quote/upload-schemas";
import { formatSize } from "@lbl/domain/quote/wording";
import { LIMITS } from "@lbl/domain/values/limits";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Picture } from "../../ui/picture.tsx";
import { Price } from "../../ui/price.tsx";
import { QuantityInput } from "../../ui/quantity-input.tsx";
import { SizeFields } from "../quote/print-choices.tsx";
import { UploadProgress } from "../quote/upload-progress.tsx";
import { LookFields } from "./look-fields.tsx";
import { changeRow, type PartItem, type PartRow } from "./part-list.ts";
import type { Sending } from "./use-sending.ts";

function RemoveButton({ name, onClick }: { name: string; onClick: () => void }): ReactNode {
  return (
    <button
      type="button"
      className="icon-button -mr-2 shrink-0 text-muted"
      aria-label={`Remove ${name}`}
      onClick={onClick}
    >
      <Icon name="trash" />
    </button>
  );
}

interface Props {
  row: PartRow;
  item: PartItem;
  /** Missing until the shop has answered. */
  priced: PricedParts["parts"][number] | undefined;
  estimator: Estimator;
}

export function PartRowView({ row, item, priced, estimator }: Props): ReactNode {
  const { upload_id, name, quantity } = row;
  const change = (part: Partial<PartRow>): void => changeRow(upload_id, part);
  const { estimate, unit_price = null, doubt } = priced ?? {};
  const hasPicture = row.has_picture && !priced?.is_gone;
  return (
    <li aria-label={name} className="py-4">
      <div className="flex items-start gap-3">
        <Picture
          url={hasPicture ? uploadPicturePath(upload_id, item.color) : null}
          alt=""
          size="thumb"
          className="size-18 shrink-0 rounded-2xl sm:size-24"
        />
        <div className="min-w-0 flex-1">
          <p className="leading-snug font-bold wrap-anywhere">{name}</p>
          <p className="text-sm text-muted">{estimate && formatSize(estimate.size_mm)}</p>
          <p className="text-sm text-muted">{describeChoice(item)}</p>
        </div>
        <RemoveButton name={name} onClick={() => changeRow(upload_id, null)} />
      </div>
      <div className="mt-2 flex items-center justify-between gap-3">
        <QuantityInput
          of={name}
          value={quantity}
          max={LIMITS.lineQuantity}
          onChange={(count) => change({ quantity: count })}
        />
        {unit_price !== null && (
          <p className="text-right leading-tight">
            <Price rand={unit_price * quantity} className="text-lg font-bold" />
            {quantity > 1 && (
              <span className="block text-sm text-muted">
                <Price rand={unit_price} /> each
              </span>
            )}
          </p>
        )}
      </div>
      {doubt && (
        <Notice tone="warn" className="mt-3 text-sm">
          {doubt}
        </Notice>
      )}
      {estimate?.warnings
        .filter(({ doubtful }) => !doubtful)
        .map(({ code, message }) => (
          <p key={code} className="mt-2 text-sm text-muted">
            {message}
          </p>
        ))}
      <details className="mt-1">
        <summary className="link min-h-10 cursor-pointer content-center text-sm">
          Change this part only
        </summary>
        <div className="mt-2 grid grid-cols-2 gap-x-3 sm:grid-cols-3">
          <LookFields estimator={estimator} look={item} own={row} onChange={change} />
          <SizeFields
            choices={{ scale: 1, unit: "mm", ...item }}
            hasUnit={row.has_unit}
            onChoose={change}
          />
        </div>
      </details>
    </li>
  );
}

export function SendingRow({
  one,
  onDrop,
  onRetry,
}: {
  one: Sending;
  onDrop: () => void;
  onRetry: () => void;
}): ReactNode {
  const { file, failure } = one;
  return (
    <li className="py-4">
      <div className="flex items-start gap-3">
        <div className="min-w-0 flex-1">
          <p className="font-bold wrap-anywhere">{file.name}</p>
          {!failure && <UploadProgress {...one} />}
        </div>
        <RemoveButton name={file.name} onClick={onDrop} />
      </div>
      {failure && (
        <Notice tone="bad" title="This file was not uploaded" className="mt-2">
          <p>{failure.message}</p>
          {failure.canRetry && (
            <Button look="plain" small className="mt-2" onClick={onRetry}>
              Try again
            </Button>
          )}
        </Notice>
      )}
    </li>
  );
}
