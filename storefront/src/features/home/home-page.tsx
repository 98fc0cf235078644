import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useSiteTexts } from "../../api/site-texts.ts";
import { CallToAction } from "../../ui/call-to-action.tsx";
import { PointSection } from "../../ui/lists.tsx";
import { PrintArt } from "../../ui/print-art.tsx";
import { Section } from "../../ui/section.tsx";
import { SERVICES } from "../services/services.tsx";
import { CategoryGrid } from "./category-grid.tsx";
import { FeaturedProducts } from "./featured-products.tsx";
import { Hero } from "./hero.tsx";

const REASONS = [
  [1, "layers"],
  [2, "clock"],
  [3, "spool"],
  [4, "chat"],
] as const;

export function HomePage(): ReactNode {
  const texts = useSiteTexts();
  const reasons = REASONS.map(([at, icon]) => ({
    icon,
    title: texts[`reason_${at}_title`],
    text: texts[`reason_${at}_text`],
  }));
  return (
    <>
      <Hero />
      <FeaturedProducts />
      <CategoryGrid />
      <div className="page-end">
        <Section
          title="Our Services"
          intro="Not on the shelf? Bring a file, a sketch or a broken part."
        >
          <div className="grid gap-3 sm:grid-cols-2 sm:gap-4 lg:grid-cols-4">
            {SERVICES.map(({ id, title, wash, art }) => (
              <Link
                key={id}
                to="/services"
                hash={id}
                className={`group flex items-center gap-4 rounded-3xl p-5 lg:flex-col lg:items-start lg:p-6 ${wash}`}
              >
                <PrintArt className="w-22 shrink-0 text-plate lg:mb-2 lg:w-40 lg:self-center">
                  {art}
                </PrintArt>
                <div className="min-w-0 wrap-anywhere">
                  <h3 className="text-xl leading-tight group-hover:underline">{title}</h3>
                  <p className="mt-1.5 text-[0.9375rem]">{texts[`${id}_summary`]}</p>
                </div>
              </Link>
            ))}
          </div>
        </Section>
        <PointSection title="Why Choose Us" points={reasons} />
        <CallToAction
          title="Ready to bring your idea to life?"
          text="Tell us what you have in mind. The consultation and the quote are free."
          action="Get a Free Quote"
        />
      </div>
    </>
  );
}
