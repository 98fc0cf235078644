import { type PolicyName, standardPolicy, STATUTORY_RIGHTS } from "@lbl/domain/content/policies";
import { parsePolicy, type PolicyBlock } from "@lbl/domain/content/policy-format";
import { useSuspenseQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useShop } from "../../api/shop-context.ts";
import { Facts } from "../../ui/lists.tsx";
import { policiesQuery } from "./queries.ts";

function Block({ block }: { block: PolicyBlock }): ReactNode {
  if ("text" in block) {
    if (block.kind === "heading") return <h2 className="pt-5 text-2xl">{block.text}</h2>;
    return <p className="whitespace-pre-line">{block.text}</p>;
  }
  const [List, marks] =
    block.kind === "steps" ? (["ol", "list-decimal"] as const) : (["ul", "list-disc"] as const);
  return (
    <List className={`space-y-2 pl-6 marker:font-bold marker:text-ember ${marks}`}>
      {block.items.map((item, index) => (
        <li key={index}>{item}</li>
      ))}
    </List>
  );
}

/** The law asks an online shop to say who it is, so this follows any wording of the owner's. */
function Trader(): ReactNode {
  const shop = useShop();
  return (
    <section className="card lg:sticky lg:top-24">
      <h2 className="mb-2 text-2xl">Who we are</h2>
      <Facts
        rows={[
          ["Business", shop.legal_details ?? shop.name],
          ["Address", shop.collection_address],
          ["E-mail", shop.email],
          ["Phone", shop.phone],
          ["Website", shop.public_url],
          ["VAT number", shop.vat_number],
          ["Hours", shop.hours],
        ]}
      />
    </section>
  );
}

export function PolicyPage({ name, title }: { name: PolicyName; title: string }): ReactNode {
  const shop = useShop();
  const { policies } = useSuspenseQuery(policiesQuery).data;
  const blocks = parsePolicy(policies[name] ?? standardPolicy(name, shop));
  return (
    <div className="wrap grid grid-cols-1 items-start gap-x-20 gap-y-10 pt-8 sm:pt-12 lg:grid-cols-[minmax(0,1fr)_24rem]">
      <article className="space-y-3 text-[1.0625rem] leading-relaxed">
        <h1 className="mb-6 text-title">{title}</h1>
        {blocks.map((block, index) => (
          <Block key={index} block={block} />
        ))}
        {name !== "privacy" && (
          <p className="mt-8 rounded-2xl bg-sand p-4 font-semibold">{STATUTORY_RIGHTS}</p>
        )}
      </article>
      <Trader />
    </div>
  );
}
