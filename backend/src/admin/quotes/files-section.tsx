import type { Estimate } from "@lbl/domain/mesh/estimate";
import { uploadPicturePath } from "@lbl/domain/quote/links";
import type { QuoteFile } from "@lbl/domain/quote/owner-schemas";
import { isPrintable } from "@lbl/domain/quote/printable";
import {
  describeChoices,
  formatBytes,
  formatGrams,
  formatMinutes,
  formatSize,
  hasShape,
} from "@lbl/domain/quote/wording";
import { formatRand } from "@lbl/domain/values/rand";
import { ArrowDownTray } from "@medusajs/icons";
import { Alert, Button, clx, Text } from "@medusajs/ui";
import { type ReactNode, useState } from "react";
import { ROW, Section } from "../page/section";
import { TAP_TARGET } from "../page/tap-target";
import { ModelViewer } from "./viewer/model-viewer";

/** A larger file is fetched only when asked for, since the owner may be on mobile data. */
const FETCHED_UNASKED_BYTES = 3 * 1024 * 1024;

function Figures({ file, estimate }: { file: QuoteFile; estimate: Estimate }): ReactNode {
  const { grams, support_grams, minutes, support_minutes, sliced_as } = estimate;
  const plus = (support: string): string => (support_grams >= 0.1 ? ` + ${support} supports` : "");
  const rows = {
    "Asked for": describeChoices(file),
    ...(hasShape(estimate) && {
      Size: formatSize(estimate.size_mm) + (estimate.parts > 1 ? `, ${estimate.parts} parts` : ""),
      "Plastic, each": formatGrams(grams) + plus(formatGrams(support_grams)),
      "Time, each": formatMinutes(minutes) + plus(formatMinutes(support_minutes)),
    }),
    ...(estimate.rotation && { Priced: "Turned from how the file has it, as shown in 3D" }),
    ...(sliced_as && {
      "Their slicer says": `${formatGrams(sliced_as.grams)}, ${formatMinutes(sliced_as.minutes)}`,
    }),
    Estimate: formatRand(estimate.price),
  };
  return (
    <>
      <dl className="txt-medium grid grid-cols-[auto_1fr] gap-x-4 gap-y-1">
        {Object.entries(rows).map(([label, value]) => (
          <div key={label} className="contents">
            <dt className="text-ui-fg-subtle">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {estimate.warnings.length > 0 && (
        <Alert variant="warning">
          <strong className="block font-medium">They were told:</strong>
          {estimate.warnings.map(({ code, message }) => (
            <p key={code}>{message}</p>
          ))}
        </Alert>
      )}
    </>
  );
}

export function FilesSection({ files }: { files: QuoteFile[] }): ReactNode {
  const isSmall = ({ bytes, is_expired }: QuoteFile): boolean =>
    !is_expired && bytes <= FETCHED_UNASKED_BYTES;
  const isDrawable = (file: QuoteFile): boolean => !file.is_expired && hasShape(file.estimate);
  // One at a time: a phone can draw only a few models at once.
  const [drawn, setDrawn] = useState(
    files.findIndex((file) => hasShape(file.estimate) && isSmall(file)),
  );
  return (
    <Section title="Files">
      {files.map((file, index) => (
        <div key={index} className={clx(ROW, "flex flex-col gap-3")}>
          <div className="flex items-center justify-between gap-3">
            {isDrawable(file) && (
              <img
                src={uploadPicturePath(file.id, file.color)}
                alt=""
                width={56}
                height={56}
                loading="lazy"
                className="bg-ui-bg-component size-14 shrink-0 rounded-lg"
              />
            )}
            <div className="min-w-0 flex-1 wrap-anywhere">
              <Text weight="plus">{file.name}</Text>
              <Text size="small" className="text-ui-fg-subtle">
                {formatBytes(file.bytes)}
                {!file.estimate && isPrintable(file) && ", not measured"}
                {file.is_expired && ". Erased, as its days were up"}
              </Text>
            </div>
            {!file.is_expired && (
              <Button asChild variant="secondary" className={clx(TAP_TARGET, "shrink-0")}>
                <a href={file.url} download aria-label={`Download ${file.name}`}>
                  <ArrowDownTray /> Download
                </a>
              </Button>
            )}
          </div>
          {drawn === index && <ModelViewer file={file} />}
          {drawn !== index && isDrawable(file) && (
            <Button variant="secondary" className={TAP_TARGET} onClick={() => setDrawn(index)}>
              Show in 3D
            </Button>
          )}
          {file.estimate && <Figures file={file} estimate={file.estimate} />}
          {(file.kind === "jpeg" || file.kind === "png") && isSmall(file) && (
            <img src={file.url} alt={file.name} className="max-h-80 self-start rounded-lg" />
          )}
        </div>
      ))}
    </Section>
  );
}
