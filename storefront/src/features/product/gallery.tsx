import type { Product } from "@lbl/domain/catalog/schemas";
import type { Color } from "@lbl/domain/values/palette";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Picture } from "../../ui/picture.tsx";
import { WhenReady } from "../../ui/when-ready.tsx";

/** Swiped on a phone. A picture is downloaded only once it is asked for, or is next in line. Picking a colour shows its own. */
export function Gallery({ product, color }: { product: Product; color?: Color }): ReactNode {
  const urls = product.images.length > 0 ? product.images.map(({ url }) => url) : [null];
  const strip = useRef<HTMLDivElement>(null);
  const [shown, setShown] = useState(0);
  const [reach, setReach] = useState(0);
  const own = product.images.findIndex((image) => color && image.color === color);
  // A colour with no picture must not be left with another colour's.
  const isByColor = color !== undefined && product.images.some((image) => image.color);
  const ofColor =
    own < 0 && isByColor
      ? Math.max(
          0,
          product.images.findIndex((image) => !image.color),
        )
      : own;
  useEffect(() => {
    if (ofColor >= 0) strip.current?.scrollTo({ left: ofColor * strip.current.clientWidth });
  }, [ofColor]);

  return (
    <div className="md:sticky md:top-24">
      <div
        ref={strip}
        role="group"
        aria-label="Pictures"
        tabIndex={urls.length > 1 ? 0 : undefined}
        className="flex snap-x snap-mandatory overflow-x-auto rounded-3xl [scrollbar-width:none] sm:rounded-4xl"
        onScroll={({ currentTarget: { scrollLeft, clientWidth } }) => {
          const index = Math.round(scrollLeft / clientWidth);
          setShown(index);
          setReach((before) => Math.max(before, index + 1));
        }}
      >
        {urls.map((url, index) => (
          <div key={index} className="aspect-square w-full shrink-0 snap-center bg-sand">
            {index <= reach && (
              <Picture
                url={url}
                alt={index === 0 ? product.title : `${product.title}, picture ${index + 1}`}
                size="full"
                priority={index === 0}
                className="w-full"
              />
            )}
          </div>
        ))}
      </div>
      {urls.length > 1 && (
        <WhenReady className="mt-3 flex flex-wrap gap-2">
          {urls.map((url, index) => (
            <button
              key={index}
              aria-label={`Show picture ${index + 1}`}
              aria-pressed={index === shown}
              className="w-14 rounded-2xl border-2 border-transparent p-0.5 aria-pressed:border-plate sm:w-20"
              onClick={() => strip.current?.scrollTo({ left: index * strip.current.clientWidth })}
            >
              <Picture url={url} alt="" size="thumb" className="w-full rounded-xl" />
            </button>
          ))}
        </WhenReady>
      )}
    </div>
  );
}
