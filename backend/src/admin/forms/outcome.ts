import { toast } from "@medusajs/ui";

/** At the bottom, a toast would cover Save. */
const position = "top-center";

/** Each replaces the last, so that a run of taps does not bury the page. */
export function tellDone(title: string, description?: string): void {
  toast.success(title, { id: "done", position, description });
}

export function tellFailed(title: string, reason?: { message: string }): void {
  toast.error(title, { position, description: reason?.message });
}
