import type { ComponentProps, ReactNode } from "react";

interface Props extends Omit<ComponentProps<"input">, "title"> {
  title: ReactNode;
  description?: ReactNode;
  /** At the right, such as a price. */
  aside?: ReactNode;
}

/** One radio button of a group, as a card that is easy to tap. */
export function ChoiceCard({ title, description, aside, ...input }: Props): ReactNode {
  return (
    <label
      className={`flex items-center gap-3 rounded-2xl border border-line px-4 py-3 has-checked:border-plate has-checked:ring-1 has-checked:ring-plate ${input.disabled ? "bg-sand text-muted" : "cursor-pointer bg-white hover:border-edge"}`}
    >
      <input type="radio" className="size-5 shrink-0 accent-plate" {...input} />
      <span className="min-w-0 flex-1">
        <span className="flex flex-wrap items-center gap-x-2 font-bold wrap-anywhere">{title}</span>{" "}
        {description && <span className="block text-sm text-muted">{description}</span>}
      </span>{" "}
      {aside && <span className="shrink-0 text-right font-bold">{aside}</span>}
    </label>
  );
}
