import { linesOf } from "@lbl/domain/content/website";
import type { ReactNode } from "react";
import { useShop } from "../../api/shop-context.ts";
import { useSiteTexts } from "../../api/site-texts.ts";
import { CallToAction } from "../../ui/call-to-action.tsx";
import { PointSection } from "../../ui/lists.tsx";
import { PageHero } from "../../ui/page-hero.tsx";
import { PrintArt, SHAPES, Stack } from "../../ui/print-art.tsx";
import { Section } from "../../ui/section.tsx";

const VALUES = [
  [1, "layers"],
  [2, "spool"],
  [3, "check"],
] as const;

export function AboutPage(): ReactNode {
  const shop = useShop();
  const texts = useSiteTexts();
  const values = VALUES.map(([at, icon]) => ({
    icon,
    title: texts[`value_${at}_title`],
    text: texts[`value_${at}_text`],
  }));
  return (
    <>
      <PageHero
        eyebrow="The workshop"
        title={`About ${shop.name}`}
        art={
          <PrintArt>
            <Stack shape={SHAPES.pawn} fills={["fill-mint"]} x={-40} delay={0} />
            <Stack shape={SHAPES.gem} fills={["fill-flame", "fill-sun"]} x={32} delay={300} />
          </PrintArt>
        }
      >
        {texts.about_opening}
      </PageHero>
      <Section title="Our Mission">
        <div className="grid gap-6 wrap-anywhere md:grid-cols-2 md:gap-14">
          <p className="font-display text-2xl leading-snug font-semibold text-ember sm:text-3xl">
            {texts.about_mission}
          </p>
          <div className="space-y-4 text-lg text-muted">
            {linesOf(texts.about_story).map((paragraph, at) => (
              <p key={at}>{paragraph}</p>
            ))}
          </div>
        </div>
      </Section>
      <PointSection title="Our Values" points={values} />
      <CallToAction
        title="Let’s make something."
        text="Send a file, a sketch or a question. The quote is free."
        action="Get in Touch"
      />
    </>
  );
}
