import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { CallToAction } from "../../ui/call-to-action.tsx";
import { Icon } from "../../ui/icon.tsx";
import { CheckList } from "../../ui/lists.tsx";
import { PageHero } from "../../ui/page-hero.tsx";
import { PrintArt } from "../../ui/print-art.tsx";
import { SERVICES } from "./services.tsx";
import { OrderNowLink } from "../instant/order-now-link.tsx";

const DETAILS: Record<(typeof SERVICES)[number]["id"], { text: string; features: string[] }> = {
  "custom-printing": {
    text: "Send a model that you made or found, or just describe the thing that you need. We check that it will print well before you pay for it.",
    features: [
      "Gifts, decor, figurines and replacement parts",
      "Printed from your own 3D file",
      "Your choice of colour and size",
      "One piece is enough: there is no minimum quantity",
    ],
  },
  prototyping: {
    text: "A part in your hand shows what a screen cannot. Print it, try it, change it and print it again, long before you commit to tooling.",
    features: [
      "Models to check form and fit",
      "Working parts to test",
      "Advice on wall thickness, tolerances and strength",
      "One version after another, until it is right",
    ],
  },
  production: {
    text: "When you need more than a few but fewer than a factory wants to make, printing fills the gap. Order what you need now, and more when you run out.",
    features: [
      "No moulds or tooling costs",
      "The same settings for every part in the run",
      "Brackets, enclosures, jigs and branded gifts",
      "Easy to repeat or adjust for the next batch",
    ],
  },
  design: {
    text: "You do not need to know any 3D software. Show us a drawing, a photo or the broken original, and we model something that can be printed.",
    features: [
      "Modelling from sketches, photos or measurements",
      "Copies of parts that are no longer sold",
      "Repairs and changes to an existing model",
      "Names and logos added to a design",
    ],
  },
};

export function ServicesPage(): ReactNode {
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
          <div className={`rounded-4xl p-8 md:p-16 ${wash} ${index % 2 ? "md:order-last" : ""}`}>
            <PrintArt className="mx-auto w-full max-w-48 text-plate md:max-w-80">{art}</PrintArt>
          </div>
          <div>
            <h2 id={`${id}-title`} className="text-section">
              {title}
            </h2>
            <p className="mt-3 mb-5 text-lg text-muted">{DETAILS[id].text}</p>
            <CheckList items={DETAILS[id].features} />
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
