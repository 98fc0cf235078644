import type { Message } from "@lbl/domain/messages/schemas";
import { KEPT_DAYS } from "@lbl/domain/platform/keeping";
import { Drawer, Text } from "@medusajs/ui";
import type { ReactNode } from "react";
import { Loaded } from "../page/loaded";
import { useMessage } from "./message-queries";

interface Props {
  message: Message;
  onClose: () => void;
}

export function MessageReader({ message, onClose }: Props): ReactNode {
  const copy = useMessage(message.id);
  return (
    <Drawer open onOpenChange={onClose}>
      <Drawer.Content>
        <Drawer.Header>
          <Drawer.Title className="wrap-anywhere">{message.subject}</Drawer.Title>
          <Drawer.Description className="wrap-anywhere">To {message.recipient}</Drawer.Description>
        </Drawer.Header>
        <Drawer.Body className="flex flex-col overflow-y-auto p-0">
          <Loaded query={copy}>
            {({ html, text }) =>
              html ? (
                <iframe
                  title="The e-mail"
                  sandbox="allow-popups allow-popups-to-escape-sandbox"
                  srcDoc={html.replace("<head>", '<head><base target="_blank">')}
                  className="w-full grow"
                />
              ) : (
                <Text className="p-6 wrap-anywhere whitespace-pre-line">
                  {text ??
                    `No copy is kept of a message with a secret link, or of any after ${KEPT_DAYS.messageBody} days.`}
                </Text>
              )
            }
          </Loaded>
        </Drawer.Body>
      </Drawer.Content>
    </Drawer>
  );
}
