import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { Icon } from "./icon.tsx";
import { Nozzle, PrintArt, SHAPES, Stack } from "./print-art.tsx";

/** The close of a page: one invitation to ask for a quote. */
export function CallToAction(props: { title: string; text: string; action: string }): ReactNode {
  return (
    <section className="wrap mt-14 sm:mt-20">
      <div className="flex items-center justify-between gap-8 rounded-4xl bg-sun p-7 sm:p-12">
        <div className="max-w-xl">
          <h2 className="text-section">{props.title}</h2>
          <p className="mt-3 text-lg">{props.text}</p>
          <Link to="/contact" className="button button-primary mt-6">
            {props.action}
            <Icon name="arrow" />
          </Link>
        </div>
        <PrintArt className="hidden w-64 shrink-0 text-plate md:block">
          <Stack shape={SHAPES.lamp} fills={["fill-ember", "fill-white"]} printed={10} />
          <Nozzle x={26} y={-60} />
        </PrintArt>
      </div>
    </section>
  );
}
