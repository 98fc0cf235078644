import type { ReactNode } from "react";
import { useShop } from "../../api/shop-context.ts";
import { CallToAction } from "../../ui/call-to-action.tsx";
import { PointGrid } from "../../ui/lists.tsx";
import { PageHero } from "../../ui/page-hero.tsx";
import { PrintArt, SHAPES, Stack } from "../../ui/print-art.tsx";
import { Section } from "../../ui/section.tsx";

const VALUES = [
  {
    icon: "layers",
    title: "Quality",
    text: "A print that we would not keep ourselves is printed again. We would rather be good than quick.",
  },
  {
    icon: "spool",
    title: "Innovation",
    text: "Odd requests are welcome. Trying a new shape, material or method is how the work gets better.",
  },
  {
    icon: "check",
    title: "Reliability",
    text: "You know the price before we start, and you can follow your order from the printer to your hands.",
  },
] as const;

export function AboutPage(): ReactNode {
  const shop = useShop();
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
        A small 3D printing workshop in Bloemfontein, where the person who answers your message is
        the one who prints your order.
      </PageHero>
      <Section title="Our Mission">
        <div className="grid gap-6 md:grid-cols-2 md:gap-14">
          <p className="font-display text-2xl leading-snug font-semibold text-ember sm:text-3xl">
            To put 3D printing within reach of anyone with an idea, whether or not they have ever
            opened a 3D file.
          </p>
          <div className="space-y-4 text-lg text-muted">
            <p>
              A printer builds a thing one thin layer at a time. That makes it as easy to make one
              as to make fifty, and no harder to make yours different from everyone else&rsquo;s.
            </p>
            <p>
              We print a range of our own for the shop, and take on custom parts, prototypes and
              small batches. Orders go out by locker courier across South Africa, or you can collect
              yours.
            </p>
          </div>
        </div>
      </Section>
      <Section title="Our Values">
        <PointGrid points={VALUES} />
      </Section>
      <CallToAction
        title="Let’s make something."
        text="Send a file, a sketch or a question. The quote is free."
        action="Get in Touch"
      />
    </>
  );
}
