import { linesOf } from "@lbl/domain/content/website";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useShop } from "../../api/shop-context.ts";
import { useSiteTexts } from "../../api/site-texts.ts";
import { CallToAction } from "../../ui/call-to-action.tsx";
import { Icon } from "../../ui/icon.tsx";
import { CheckList } from "../../ui/lists.tsx";
import { PageHero } from "../../ui/page-hero.tsx";
import { Picture } from "../../ui/picture.tsx";
import { PrintArt } from "../../ui/print-art.tsx";
import { SERVICES } from "./services.tsx";
import { OrderNowLink } from "../instant/order-now-link.tsx";

/** In whole rows, with the first one large where that makes them so. */
function Photos({ urls, of }: { urls: string[]; of: string }): ReactNode {
  const columns =
    urls.length === 2
      ? "grid-cols-2"
      : `${urls.length % 2 ? "grid-cols-2" : "grid-cols-3"} *:first:col-span-full`;
  return (
    <ul className={`grid gap-2 ${urls.length === 6 ? "grid-cols-3" : columns}`}>
      {urls.map((url, at) => (
        <li key={url}>
          <Picture
            url={url}
            alt={`${of}: our work, photo ${at + 1}`}
            size={at === 0 ? "hero" : "tile"}
            className="w-full rounded-3xl"
          />
        </li>
      ))}
    </ul>
  );
}

export function ServicesPage(): ReactNode {
  const { website } = useShop();
  const texts = useSiteTexts();
  return (
    <>
      <PageHero eyebrow="Made to your measure" title="Our 3D Printing Services">
        Professional 3D printing for prototypes, custom parts and small-batch production. Every job
        starts with a free consultation and quote.
      </PageHero>
      <OrderNowLink className="wrap mt-6" />
      {SERVICES.map(({ id, title, wash, art }, index) => (
        <section
          key={id}
          id={id}
          aria-labelledby={`${id}-title`}
          className="wrap mt-14 grid items-center gap-6 sm:mt-20 md:grid-cols-2 md:gap-14"
        >
          <div className={index % 2 ? "md:order-last" : ""}>
            {website[`${id}_photos`]?.length ? (
              <Photos urls={website[`${id}_photos`] ?? []} of={title} />
            ) : (
              <div className={`rounded-4xl p-8 md:p-16 ${wash}`}>
                <PrintArt className="mx-auto w-full max-w-48 text-plate md:max-w-80">
                  {art}
                </PrintArt>
              </div>
            )}
          </div>
          <div className="min-w-0 wrap-anywhere">
            <h2 id={`${id}-title`} className="text-section">
              {title}
            </h2>
            <p className="mt-3 mb-5 text-lg text-muted">{texts[`${id}_text`]}</p>
            <CheckList items={linesOf(texts[`${id}_points`])} />
            <Link to="/contact" search={{ service: id }} className="button button-plain mt-6">
              Request this Service
              <Icon name="arrow" />
            </Link>
          </div>
        </section>
      ))}
      <CallToAction
        title="Not sure which one you need?"
        text="Describe the problem, and we will suggest the simplest way to solve it."
        action="Get in Touch"
      />
    </>
  );
}
