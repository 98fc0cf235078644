import { Prompt } from "@medusajs/ui";
import type { ReactNode } from "react";
import { TAP_TARGET } from "../page/tap-target";

interface Props {
  title: string;
  action: string;
  cancel?: string;
  onConfirm: () => void;
  onCancel: () => void;
  children: ReactNode;
}

/** The dashboard's prompt, fitted to a phone. It is open for as long as it is rendered. */
export function Confirmation(props: Props): ReactNode {
  const { title, action, cancel = "Cancel", onConfirm, onCancel, children } = props;
  return (
    <Prompt open>
      <Prompt.Content className="w-[calc(100vw-2rem)]" onEscapeKeyDown={onCancel}>
        <Prompt.Header>
          <Prompt.Title className="wrap-anywhere">{title}</Prompt.Title>
          <Prompt.Description>{children}</Prompt.Description>
        </Prompt.Header>
        <Prompt.Footer>
          <Prompt.Cancel className={TAP_TARGET} onClick={onCancel}>
            {cancel}
          </Prompt.Cancel>
          <Prompt.Action className={TAP_TARGET} onClick={onConfirm}>
            {action}
          </Prompt.Action>
        </Prompt.Footer>
      </Prompt.Content>
    </Prompt>
  );
}
