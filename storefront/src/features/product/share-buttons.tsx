import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { CopyButton, copyText } from "../../ui/copy-button.tsx";
import { Icon } from "../../ui/icon.tsx";

export function ShareButtons({ title, url }: { title: string; url: string }): ReactNode {
  const done = {
    title: "Link copied!",
    description: `Link to ${title} has been copied to your clipboard.`,
  };
  const share = async (): Promise<void> => {
    try {
      await navigator.share({ title, url });
    } catch (error) {
      // Closing the share sheet is no failure. Where there is no sheet, the link is the next best.
      const closed = error instanceof DOMException && error.name === "AbortError";
      if (!closed) await copyText(url, done);
    }
  };
  return (
    <div className="grid grid-cols-2 gap-3">
      <CopyButton text={url} label="Copy Link" done={done} />
      <Button look="plain" small onClick={() => void share()}>
        <Icon name="share" />
        Share
      </Button>
    </div>
  );
}
