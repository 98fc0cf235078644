import type { ReactNode } from "react";
import { useShop } from "../../api/shop-context.ts";
import { Icon } from "../../ui/icon.tsx";
import { StepList } from "../../ui/lists.tsx";
import { ContactLinks } from "./contact-links.tsx";

const STEPS = [
  { title: "Review", text: "We look at your idea or file, and ask if anything is unclear." },
  { title: "Quote", text: "You get a free quote, with a price and a lead time." },
  { title: "Project kickoff", text: "Once you accept and pay, we start printing." },
  { title: "Pickup or collection", text: "Fetch it in Bloemfontein, or from a locker near you." },
];

export function ContactDetailsPanel(): ReactNode {
  const { hours } = useShop();
  return (
    <section className="card">
      <h2 className="mb-3 text-2xl">Contact Information</h2>
      <ContactLinks />
      <h3 className="mt-5 flex items-center gap-2.5 text-lg">
        <Icon name="clock" />
        Business Hours
      </h3>
      <p className="mt-1 text-muted">{hours}</p>
      <p className="text-muted">We reply to e-mail within 2 business days.</p>
    </section>
  );
}

export function NextStepsPanel(): ReactNode {
  return (
    <section className="card">
      <h2 className="mb-5 text-2xl">What Happens Next?</h2>
      <StepList steps={STEPS} />
    </section>
  );
}
