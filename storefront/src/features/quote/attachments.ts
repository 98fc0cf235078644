import { checkLimit } from "@lbl/domain/mesh/limits";
import type { PrintOptions } from "@lbl/domain/mesh/options";
import { QUOTE_LIMITS } from "@lbl/domain/quote/limits";
import type { Upload } from "@lbl/domain/quote/upload-schemas";
import type { Color } from "@lbl/domain/values/palette";
import { useState } from "react";
import { useShop } from "../../api/shop-context.ts";
import { isRefusal, StoreError } from "../../api/store-error.ts";
import { sendFile } from "../../api/upload.ts";
import { toast } from "../../ui/toast.tsx";

export type Choices = PrintOptions & { color?: Color };

/** A chosen file. It is being sent until it has an `upload` or a `failure`. */
export interface Attachment {
  key: string;
  file: File;
  sending: AbortController;
  progress: number;
  upload?: Upload;
  failure?: { message: string; canRetry: boolean };
  choices: Choices;
}

export interface Attachments {
  list: Attachment[];
  add: (files: File[]) => void;
  retry: (attachment: Attachment) => void;
  choose: (attachment: Attachment, choices: Partial<Choices>) => void;
  remove: (attachment: Attachment) => void;
  clear: () => void;
}

const USUAL_CHOICES: Choices = {
  quality: "standard",
  orient: "auto",
  scale: 1,
  unit: "mm",
  quantity: 1,
};

const keyOf = ({ name, size, lastModified }: File): string => `${name} ${size} ${lastModified}`;

export function useAttachments(): Attachments {
  const { publishable_key: publishableKey } = useShop();
  const [list, setList] = useState<Attachment[]>([]);

  // By its controller, so that a late answer cannot land on the same file chosen again.
  const change = ({ sending }: Attachment, to: (old: Attachment) => Partial<Attachment>): void =>
    setList((all) => all.map((old) => (old.sending === sending ? { ...old, ...to(old) } : old)));

  async function send(attachment: Attachment): Promise<void> {
    const { file, sending } = attachment;
    const onProgress = (progress: number): void => change(attachment, () => ({ progress }));
    try {
      checkLimit("fileBytes", file.size);
      const upload = await sendFile(file, { publishableKey, onProgress, signal: sending.signal });
      change(attachment, () => ({ upload }));
      toast({ title: "File Uploaded", description: upload.name });
    } catch (error) {
      const message = error instanceof Error ? error.message : String(error);
      const canRetry = error instanceof StoreError && (error.status === 429 || !isRefusal(error));
      change(attachment, () => ({ failure: { message, canRetry } }));
    }
  }

  return {
    list,
    add(files) {
      const fresh = files.filter((file) => !list.some(({ key }) => key === keyOf(file)));
      const added = fresh.slice(0, QUOTE_LIMITS.files - list.length).map((file) => ({
        key: keyOf(file),
        file,
        sending: new AbortController(),
        progress: 0,
        choices: USUAL_CHOICES,
      }));
      if (added.length < fresh.length) {
        const title = `Send at most ${QUOTE_LIMITS.files} files`;
        toast({ title, description: "A ZIP can hold more.", failed: true });
      }
      setList((all) => [...all, ...added]);
      for (const attachment of added) void send(attachment);
    },
    retry(attachment) {
      change(attachment, () => ({ upload: undefined, failure: undefined, progress: 0 }));
      void send(attachment);
    },
    choose: (attachment, choices) =>
      change(attachment, (old) => ({ choices: { ...old.choices, ...choices } })),
    remove({ sending }) {
      sending.abort();
      setList((all) => all.filter((other) => other.sending !== sending));
    },
    clear: () => setList([]),
  };
}
