import { Button, clx, Container, Text } from "@medusajs/ui";
import { type ReactElement, type ReactNode, useEffect } from "react";
import { useFormContext, useFormState } from "react-hook-form";
import { type Location, useBlocker } from "react-router-dom";
import { TAP_TARGET } from "../page/tap-target";
import { Confirmation } from "./confirmation";

/** The state of a navigation that follows a save or a delete, and so loses nothing. */
export const FINISHED = "finished";

type Move = Record<"currentLocation" | "nextLocation", Location>;

const leavesPage = ({ currentLocation, nextLocation }: Move): boolean =>
  nextLocation.state !== FINISHED && nextLocation.pathname !== currentLocation.pathname;

function LeaveGuard(): ReactNode {
  const blocker = useBlocker(leavesPage);
  useEffect(() => {
    const ask = (event: Event): void => event.preventDefault();
    window.addEventListener("beforeunload", ask);
    return () => window.removeEventListener("beforeunload", ask);
  }, []);

  return (
    blocker.state === "blocked" && (
      <Confirmation
        title="Leave without saving?"
        action="Leave"
        cancel="Keep editing"
        onConfirm={() => blocker.proceed()}
        onCancel={() => blocker.reset()}
      >
        Your changes on this page will be lost.
      </Confirmation>
    )
  );
}

function Discard(): ReactNode {
  const form = useFormContext();
  return (
    <Button
      type="button"
      variant="secondary"
      className={clx(TAP_TARGET, "shrink-0")}
      onClick={() => form.reset()}
    >
      Discard
    </Button>
  );
}

interface Props {
  action?: string;
  /** Why the form cannot be saved yet. */
  waitingFor?: string;
  /** The way out without saving. Without one, changes can be discarded. */
  children?: ReactNode;
}

/** Keeps Save within reach on a long form, and asks before unsaved changes are left behind. */
export function SaveBar({ action = "Save", waitingFor, children }: Props): ReactElement {
  const { isDirty, isSubmitting, errors } = useFormState();
  const isRefused = Object.keys(errors).length > 0;
  const state = isRefused ? "Check the marked fields" : isDirty && "Unsaved changes";
  return (
    <Container className="shadow-elevation-flyout sticky bottom-0 flex items-center gap-2 px-4 py-2 md:px-6 md:py-3">
      <Text role="status" size="small" leading="compact" className="text-ui-fg-subtle grow">
        {waitingFor ?? state}
      </Text>
      {children ?? (isDirty && <Discard />)}
      <Button
        type="submit"
        className={clx(TAP_TARGET, "shrink-0 px-6")}
        isLoading={isSubmitting}
        disabled={Boolean(waitingFor)}
      >
        {action}
      </Button>
      {isDirty && <LeaveGuard />}
    </Container>
  );
}
