import { formatBytes } from "@lbl/domain/quote/wording";
import type { ReactNode } from "react";

export function UploadProgress({ file, progress }: { file: File; progress: number }): ReactNode {
  const percent = Math.floor(progress * 100);
  return (
    <>
      <p className="text-sm text-muted">
        {percent < 100 ? `Uploading ${percent}% of ${formatBytes(file.size)}` : "Measuring..."}
      </p>
      <div
        role="progressbar"
        aria-label={`Uploading ${file.name}`}
        aria-valuenow={percent}
        className="mt-2 h-2.5 overflow-hidden rounded-full bg-sand"
      >
        <div className="h-full bg-flame transition-[width]" style={{ width: `${percent}%` }} />
      </div>
    </>
  );
}
