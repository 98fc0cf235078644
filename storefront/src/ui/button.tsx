import type { ComponentProps, ReactNode } from "react";

/** `bright` and `outline` are for dark surfaces. */
type Look = "primary" | "plain" | "bright" | "outline";

interface Props extends ComponentProps<"button"> {
  look?: Look;
  small?: boolean;
  /** Ignores presses like `disabled`, but keeps the keyboard's focus. */
  busy?: boolean;
}

/** A link that looks like a button takes the same classes: `button button-primary`. */
export function Button(props: Props): ReactNode {
  const { look = "primary", small, busy, className = "", onClick, ...rest } = props;
  return (
    <button
      type="button"
      className={`button button-${look} ${small ? "button-small" : ""} ${className}`}
      aria-disabled={busy ? true : undefined}
      onClick={(event) => {
        if (busy) event.preventDefault();
        else onClick?.(event);
      }}
      {...rest}
    />
  );
}
