import { Container, Heading, Text } from "@medusajs/ui";
import type { ReactElement, ReactNode } from "react";

interface Props {
  /** For a link straight to the section. */
  id?: string;
  title: string;
  hint?: ReactNode;
  children: ReactNode;
}

export function FormSection({ id, title, hint, children }: Props): ReactElement {
  return (
    <Container
      id={id}
      role="group"
      aria-label={title}
      className="flex scroll-mt-3 flex-col gap-4 p-4 md:px-6"
    >
      <div>
        <Heading level="h2">{title}</Heading>
        {hint && (
          <Text size="small" className="text-ui-fg-subtle">
            {hint}
          </Text>
        )}
      </div>
      {children}
    </Container>
  );
}
