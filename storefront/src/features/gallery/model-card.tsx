import { PLATFORM_NAMES } from "@lbl/domain/gallery/platforms";
import type { GalleryModel } from "@lbl/domain/gallery/schemas";
import type { ReactNode } from "react";
import { Badge } from "../../ui/badge.tsx";
import { Button } from "../../ui/button.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { Icon, type IconName } from "../../ui/icon.tsx";
import { Picture } from "../../ui/picture.tsx";

function Count({ icon, count, of }: { icon: IconName; count: number; of: string }): ReactNode {
  return (
    <span className="flex items-center gap-1 whitespace-nowrap">
      <Icon name={icon} className="size-4" />
      {/* Not `Intl`, whose separator differs between the server and browsers. */}
      {String(count).replace(/\B(?=(\d{3})+$)/g, " ")}
      <span className="sr-only">{` ${of}`}</span>
    </span>
  );
}

const NO_PICTURE = (
  <p className="flex aspect-4/3 items-center justify-center bg-sand text-muted">
    Image unavailable
  </p>
);

interface Props {
  model: GalleryModel;
  priority: boolean;
  onQuote: (model: GalleryModel) => void;
}

export function ModelCard({ model, priority, onQuote }: Props): ReactNode {
  const { title, link } = model;
  const platform = PLATFORM_NAMES[model.platform];
  const copied = {
    title: "Link copied!",
    description: `Link to ${title} has been copied to your clipboard.`,
  };
  return (
    <li className="card relative flex min-w-0 flex-col overflow-hidden p-0">
      <Picture
        url={model.image_url}
        alt=""
        size="wide"
        priority={priority}
        fallback={NO_PICTURE}
        className="aspect-4/3! w-full"
      />
      {model.starred && (
        <p className="absolute top-3 left-3 flex items-center gap-1 rounded-lg bg-sun px-2 py-1 text-xs font-bold">
          <Icon name="star" className="size-3.5 fill-current!" />
          Starred
        </p>
      )}
      <div className="flex grow flex-col p-5">
        <h2 className="text-xl leading-tight text-wrap">{title}</h2>
        <p className="mt-1 text-muted">{`by ${model.designer}`}</p>
        {model.licence && <p className="text-sm text-muted">{`Licence: ${model.licence}`}</p>}
        <p className="mt-auto flex flex-wrap items-center gap-x-4 gap-y-1 pt-3 text-sm text-muted">
          <span className="mr-auto">
            <Badge>{platform}</Badge>
          </span>
          <Count icon="heart" count={model.likes} of="likes" />
          <Count icon="download" count={model.downloads} of="downloads" />
        </p>
        <div className="mt-4 grid grid-cols-[auto_1fr] gap-3">
          <a
            href={link}
            target="_blank"
            rel="noopener noreferrer"
            aria-label={`View ${title} on ${platform}, in a new tab`}
            className="button button-plain button-small"
          >
            <Icon name="outward" />
            View
          </a>
          <CopyButton text={link} label="Copy Link" done={copied} />
          <Button
            className="col-span-2"
            onClick={() => {
              onQuote(model);
            }}
          >
            Get a Free Quote
          </Button>
        </div>
      </div>
    </li>
  );
}
