import { type Platform, PLATFORM_NAMES } from "@lbl/domain/gallery/platforms";
import type { GalleryModel } from "@lbl/domain/gallery/schemas";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { WhenReady } from "../../ui/when-ready.tsx";
import { ModelCard } from "./model-card.tsx";

const GRID = "grid grid-cols-1 gap-5 sm:grid-cols-2 sm:gap-6 lg:grid-cols-3";
const SKELETONS = 6;

interface Props {
  models: GalleryModel[];
  platform?: Platform;
  onQuote: (model: GalleryModel) => void;
}

export function ModelGrid({ models, platform, onQuote }: Props): ReactNode {
  if (models.length === 0) {
    return (
      <EmptyState
        title={`No ${platform ? `${PLATFORM_NAMES[platform]} ` : ""}models found.`}
        actions={
          <Link to="/contact" className="button button-primary">
            Ask us to print your own
          </Link>
        }
      >
        <p>Try refreshing or add some models in the admin panel.</p>
      </EmptyState>
    );
  }
  return (
    <WhenReady>
      <ul className={GRID}>
        {models.map((model, index) => (
          <ModelCard key={model.id} model={model} priority={index === 0} onQuote={onQuote} />
        ))}
      </ul>
    </WhenReady>
  );
}

export function Skeletons(): ReactNode {
  return (
    <div role="status" aria-label="Loading models" className={GRID}>
      {Array.from({ length: SKELETONS }, (_, index) => (
        <div key={index} className="card overflow-hidden p-0 motion-safe:animate-pulse">
          <div className="aspect-4/3 bg-sand" />
          <div className="space-y-4 p-5">
            <div className="h-6 w-2/3 rounded-lg bg-sand" />
            <div className="h-4 w-1/3 rounded-lg bg-sand" />
            <div className="h-32 rounded-2xl bg-sand" />
          </div>
        </div>
      ))}
    </div>
  );
}

export function LoadFailure(props: { reason: string; onRetry: () => void }): ReactNode {
  return (
    <div role="alert">
      <EmptyState
        failed
        title="Error loading models"
        actions={<Button onClick={props.onRetry}>Try again</Button>}
      >
        <p>{props.reason}</p>
      </EmptyState>
    </div>
  );
}
