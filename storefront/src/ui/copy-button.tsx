import { type ReactNode, useEffect, useState } from "react";
import { Button } from "./button.tsx";
import { Icon } from "./icon.tsx";
import { type Toast, toast } from "./toast.tsx";

const CONFIRMATION_MS = 2000;

/** Says so when the browser refuses, with the text to copy by hand. */
export async function copyText(text: string, done: Toast): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
    return true;
  } catch {
    toast({ title: "Failed to copy", description: text, failed: true });
    return false;
  }
}

interface Props {
  text: string;
  label: string;
  done: Toast;
  /** Shows only the icon. */
  compact?: boolean;
}

export function CopyButton({ text, label, done, compact }: Props): ReactNode {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(setCopied, CONFIRMATION_MS, false);
    return () => {
      clearTimeout(timer);
    };
  }, [copied]);

  const copy = (): void => void copyText(text, done).then(setCopied);
  const icon = <Icon name={copied ? "check" : "copy"} />;
  const name = copied ? "Copied!" : label;
  return compact ? (
    <button type="button" className="icon-button text-ember" aria-label={name} onClick={copy}>
      {icon}
    </button>
  ) : (
    <Button look="plain" small onClick={copy}>
      {icon}
      {name}
    </Button>
  );
}
