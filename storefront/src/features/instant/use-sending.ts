import { checkLimit } from "@lbl/domain/mesh/limits";
import { QUOTE_LIMITS } from "@lbl/domain/quote/limits";
import { useState } from "react";
import { useShop } from "../../api/shop-context.ts";
import { isRefusal, StoreError } from "../../api/store-error.ts";
import { sendFile } from "../../api/upload.ts";
import { toast } from "../../ui/toast.tsx";
import type { Attachment } from "../quote/attachments.ts";
import { changeParts, storedParts } from "./part-list.ts";

export type Sending = Pick<Attachment, "file" | "sending" | "progress" | "failure">;

interface Sender {
  /** The files that are on their way, or have failed. One that has arrived is a row of the list. */
  files: Sending[];
  add: (files: File[]) => void;
  drop: (one: Sending) => void;
}

export function useSending(): Sender {
  const { publishable_key: publishableKey } = useShop();
  const [files, setFiles] = useState<Sending[]>([]);
  const change = ({ sending }: Sending, part: Partial<Sending> | null): void =>
    setFiles((all) =>
      all.flatMap((old) => (old.sending !== sending ? old : part ? { ...old, ...part } : [])),
    );

  async function send(one: Sending): Promise<void> {
    const { file, sending } = one;
    try {
      checkLimit("fileBytes", file.size);
      const onProgress = (progress: number): void => change(one, { progress });
      const upload = await sendFile(file, { publishableKey, onProgress, signal: sending.signal });
      const { id: upload_id, name, has_unit, picture_url } = upload;
      const row = { upload_id, name, has_unit, has_picture: picture_url !== null, quantity: 1 };
      changeParts(({ rows }) => ({ rows: [...rows, row] }));
      change(one, null);
    } catch (error) {
      const message = error instanceof Error ? error.message : String(error);
      const canRetry = error instanceof StoreError && (error.status === 429 || !isRefusal(error));
      change(one, { failure: { message, canRetry } });
    }
  }

  return {
    files,
    add(chosen) {
      const held = storedParts.get().rows.length + files.filter(({ failure }) => !failure).length;
      const added = chosen
        .slice(0, Math.max(0, QUOTE_LIMITS.files - held))
        .map((file) => ({ file, sending: new AbortController(), progress: 0 }));
      if (added.length < chosen.length) {
        const description = "Add these to your cart first, and then come back for more.";
        toast({
          title: `At most ${QUOTE_LIMITS.files} files at a time`,
          description,
          failed: true,
        });
      }
      setFiles((all) => [...all, ...added]);
      for (const one of added) void send(one);
    },
    drop(one) {
      one.sending.abort();
      change(one, null);
    },
  };
}
