import { isPrintable } from "@lbl/domain/quote/printable";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Notice } from "../../ui/notice.tsx";
import { onDemand } from "../../ui/on-demand.tsx";
import type { Attachments } from "./attachments.ts";
import { UploadProgress } from "./upload-progress.tsx";

const ModelPanel = onDemand(
  async () => (await import("./model-panel.tsx")).ModelPanel,
  <p className="mt-2 text-sm text-muted">
    We can&apos;t show this model just now. Send it anyway, and say how you want it printed.
  </p>,
);

export function AttachmentList({ attachments }: { attachments: Attachments }): ReactNode {
  const { list } = attachments;
  const [picked, setPicked] = useState<string>();
  const models = list.filter(({ upload }) => upload?.picture_url);
  const drawn = models.length > 3 ? [picked ?? models[0]?.key] : models.map(({ key }) => key);

  return (
    <ul aria-label="Your files" className="mt-4 space-y-4 empty:hidden">
      {list.map((attachment) => {
        const { key, file, upload, failure } = attachment;
        return (
          <li key={key} className="border-t border-line pt-4">
            <div className="flex items-start gap-2">
              <div className="min-w-0 flex-1">
                <p className="font-bold">{upload?.name ?? file.name}</p>
                {!upload && !failure && <UploadProgress {...attachment} />}
                {upload && (
                  <p className="flex flex-wrap gap-x-3 text-sm">
                    <span className="text-good">File uploaded successfully</span>
                    <a href={upload.url} download className="link">
                      View file
                    </a>
                  </p>
                )}
              </div>
              <button
                type="button"
                className="icon-button -mr-2"
                aria-label={`Remove ${file.name}`}
                onClick={() => attachments.remove(attachment)}
              >
                <Icon name="trash" />
              </button>
            </div>
            {failure && (
              <Notice tone="bad" title="This file was not uploaded" className="mt-2">
                <p>{failure.message}</p>
                {failure.canRetry && (
                  <Button
                    look="plain"
                    small
                    className="mt-2"
                    onClick={() => attachments.retry(attachment)}
                  >
                    Try again
                  </Button>
                )}
              </Notice>
            )}
            {upload?.picture_url && (
              <ModelPanel
                {...{ attachment, upload }}
                drawn={drawn.includes(key)}
                onDraw={() => setPicked(key)}
                onChoose={(choices) => attachments.choose(attachment, choices)}
              />
            )}
            {upload && !upload.picture_url && isPrintable(upload) && (
              <p className="mt-2 text-sm text-muted">
                {upload.estimate?.warnings[0]?.message ??
                  "We can't measure this file here. Send it anyway, and we will price it by hand."}
              </p>
            )}
          </li>
        );
      })}
    </ul>
  );
}
