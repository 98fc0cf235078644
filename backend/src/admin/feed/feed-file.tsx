import type { FeedReport } from "@lbl/domain/feed/schemas";
import { localDate } from "@lbl/domain/values/calendar";
import { Button, clx, Text, Textarea } from "@medusajs/ui";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { tellDone, tellFailed } from "../forms/outcome";
import { CopyButton } from "../page/copy-button";
import { ROW, Section } from "../page/section";
import { TAP_TARGET } from "../page/tap-target";
import { fetchFeed, useFeedRefresh } from "./feed-queries";

/** A text box with megabytes in it stalls a phone. */
const PREVIEW_CHARACTERS = 100_000;

const BUTTON = { size: "small", className: TAP_TARGET } as const;

function Preview({ feed }: { feed: string }): ReactNode {
  return (
    <div className={clx(ROW, "flex flex-col gap-2")}>
      <Textarea
        readOnly
        aria-label="Feed preview"
        rows={14}
        wrap="off"
        className="font-mono text-xs"
        value={feed.slice(0, PREVIEW_CHARACTERS)}
      />
      {feed.length > PREVIEW_CHARACTERS && (
        <Text size="small" className="text-ui-fg-subtle">
          This is the start of the feed. Download it to see the rest.
        </Text>
      )}
    </div>
  );
}

export function FeedFile({ url }: Pick<FeedReport, "url">): ReactNode {
  const generation = useMutation({
    mutationFn: fetchFeed,
    onSuccess: () => tellDone("Feed generated successfully"),
    onError: ({ message }) =>
      tellFailed("Error generating feed", {
        message: `Failed to generate the merchant feed: ${message}`,
      }),
    onSettled: useFeedRefresh(),
  });
  return (
    <Section title="Feed">
      <div className={clx(ROW, "flex flex-wrap items-center gap-2")}>
        <Text size="small" family="mono" className="grow wrap-anywhere max-sm:w-full">
          {url}
        </Text>
        <CopyButton text={url} what="URL" />
        <Button {...BUTTON} asChild variant="secondary">
          <a href={url} target="_blank" rel="noreferrer">
            Open
          </a>
        </Button>
      </div>
      <div className={clx(ROW, "flex flex-wrap items-center gap-2")}>
        <Text size="small" className="text-ui-fg-subtle grow max-sm:w-full">
          This address is always current. Generate shows what Google would get now.
        </Text>
        <Button {...BUTTON} isLoading={generation.isPending} onClick={() => generation.mutate()}>
          Generate Feed
        </Button>
        <Button {...BUTTON} asChild variant="secondary">
          <a href="/merchant-feed.xml" download={`merchant-feed-${localDate(new Date())}.xml`}>
            Download XML
          </a>
        </Button>
      </div>
      {generation.data && <Preview feed={generation.data} />}
    </Section>
  );
}
