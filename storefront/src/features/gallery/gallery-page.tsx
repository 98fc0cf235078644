import { dailyShuffle } from "@lbl/domain/catalog/daily-shuffle";
import { type Platform, PLATFORM_NAMES, PLATFORMS } from "@lbl/domain/gallery/platforms";
import type { GalleryModel } from "@lbl/domain/gallery/schemas";
import { useQuery } from "@tanstack/react-query";
import { useNavigate } from "@tanstack/react-router";
import { type ReactNode, useState } from "react";
import { useStoreEvents } from "../../api/live.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Tabs } from "../../ui/tabs.tsx";
import { toast } from "../../ui/toast.tsx";
import { WhenReady } from "../../ui/when-ready.tsx";
import { LoadFailure, ModelGrid, Skeletons } from "./model-grid.tsx";
import { galleryQuery, newShuffle } from "./queries.ts";
import { QuoteDialog } from "./quote-dialog.tsx";

const ALL = "All Platforms";
const TABS = [ALL, ...Object.values(PLATFORM_NAMES)];

interface Props {
  platform?: Platform;
  shuffle: string;
}

export function GalleryPage({ platform, shuffle: firstShuffle }: Props): ReactNode {
  const navigate = useNavigate();
  const { data, error, refetch } = useQuery(galleryQuery);
  const [shuffle, setShuffle] = useState(firstShuffle);
  const [isRefreshing, setRefreshing] = useState(false);
  // Held here, so that what is being typed outlives a card that a live update takes away.
  const [asked, setAsked] = useState<GalleryModel | null>(null);

  useStoreEvents("GET /store/gallery/events", data ? {} : null, {
    onEvent: ({ version }) => version === data?.version || void refetch(),
  });

  async function refresh(): Promise<void> {
    setRefreshing(true);
    const { error: failure, data: kept } = await refetch();
    setRefreshing(false);
    if (!failure) setShuffle(newShuffle());
    else if (kept)
      toast({ title: "Error loading models", description: failure.message, failed: true });
  }

  function choose(tab: string): void {
    const search = { platform: PLATFORMS.find((name) => PLATFORM_NAMES[name] === tab) };
    void navigate({ to: "/featured", search, replace: true, resetScroll: false });
  }

  function panel(): ReactNode {
    if (isRefreshing || (!data && !error)) return <Skeletons />;
    if (!data) return <LoadFailure reason={error.message} onRetry={() => void refresh()} />;
    const shown = data.models.filter((model) => !platform || model.platform === platform);
    return (
      <ModelGrid models={dailyShuffle(shown, shuffle)} platform={platform} onQuote={setAsked} />
    );
  }

  return (
    <div className="wrap pt-8 sm:pt-12">
      <div className="mb-5 flex flex-wrap items-end justify-between gap-4">
        <div>
          <h1 className="text-title">Featured 3D Prints</h1>
          <p className="mt-2 text-muted">
            Designs by makers around the world. See one you like? Ask what it would cost to print.
          </p>
        </div>
        <WhenReady>
          <Button look="plain" small busy={isRefreshing} onClick={() => void refresh()}>
            <Icon name="refresh" />
            Refresh
          </Button>
        </WhenReady>
      </div>
      <Tabs
        label="Platforms"
        tabs={TABS}
        selected={platform ? PLATFORM_NAMES[platform] : ALL}
        onSelect={choose}
      >
        {panel()}
      </Tabs>
      {asked && (
        <QuoteDialog
          model={asked}
          onClose={() => {
            setAsked(null);
          }}
        />
      )}
    </div>
  );
}
