import { type ComponentProps, type ReactNode, useId } from "react";
import { Icon } from "./icon.tsx";

interface Labelled {
  label: string;
  hint?: string;
  error?: string;
  className?: string;
}

type ControlProps = Pick<
  ComponentProps<"input">,
  "id" | "className" | "aria-invalid" | "aria-describedby"
>;

function Field(props: Labelled & { control: (props: ControlProps) => ReactNode }): ReactNode {
  const { label, hint, error, className, control } = props;
  const id = useId();
  return (
    <div className={className}>
      <label htmlFor={id} className="mb-1.5 block text-sm font-bold">
        {label}
      </label>
      {control({
        id,
        className: "control",
        "aria-invalid": error ? true : undefined,
        "aria-describedby": `${id}-note`,
      })}
      {/* Its room is kept, so that an error on leaving a field does not move what is being tapped. */}
      <p
        id={`${id}-note`}
        aria-live="polite"
        className={`min-h-7 pt-1 pb-1.5 text-[0.8125rem] leading-4.5 ${error ? "font-semibold text-bad" : "text-muted"}`}
      >
        {error ?? hint}
      </p>
    </div>
  );
}

export function TextField(props: Labelled & ComponentProps<"input">): ReactNode {
  const { label, hint, error, className, ...input } = props;
  return (
    <Field
      {...{ label, hint, error, className }}
      control={(own) => <input {...own} {...input} />}
    />
  );
}

export function TextArea(props: Labelled & ComponentProps<"textarea">): ReactNode {
  const { label, hint, error, className, ...area } = props;
  return (
    <Field
      {...{ label, hint, error, className }}
      control={(own) => <textarea rows={3} {...own} {...area} />}
    />
  );
}

export function SelectField(props: Labelled & ComponentProps<"select">): ReactNode {
  const { label, hint, error, className, ...select } = props;
  return (
    <Field
      {...{ label, hint, error, className }}
      control={(own) => (
        <div className="relative">
          <select {...own} {...select} className="control appearance-none pr-10" />
          <Icon
            name="next"
            className="pointer-events-none absolute top-4 right-4 size-4 rotate-90"
          />
        </div>
      )}
    />
  );
}

export function Checkbox({ children, ...input }: ComponentProps<"input">): ReactNode {
  return (
    <label className="flex cursor-pointer gap-3 py-2">
      <input
        type="checkbox"
        className="size-6 shrink-0 accent-plate aria-invalid:ring-2 aria-invalid:ring-bad"
        {...input}
      />
      <span>{children}</span>
    </label>
  );
}
