import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useShop } from "../../api/shop-context.ts";
import { sendFile } from "../../api/upload.ts";
import { explain } from "../../api/store-error.ts";
import { TextField } from "../../ui/field.tsx";

export const SENDING_PICTURE = ["picture answer"];

/** Far more than a printer can show, and a tenth of the data of a phone's photo. */
const LONGEST_SIDE = 2000;

/** A PNG may be a logo, whose sharp edges and clear ground matter. Redrawing a photo drops its location too. */
async function smallEnough(file: File): Promise<File> {
  const picture = await createImageBitmap(file).catch((cause: unknown) => {
    throw new Error("This file is not a picture that we can read. Use a JPEG or a PNG.", { cause });
  });
  if (file.type === "image/png") return file;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const canvas = new OffscreenCanvas(
    Math.ceil(picture.width * scale),
    Math.ceil(picture.height * scale),
  );
  canvas.getContext("2d")?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  const jpeg = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.9 });
  return new File([jpeg], `${file.name.replace(/\.\w+$/, "")}.jpg`);
}

interface Props {
  label: string;
  hint?: string;
  error: string | undefined;
  isAnswered: boolean;
  onChange: (upload?: { id: string; name: string }) => void;
}

export function PictureAnswer({ label, hint, error, isAnswered, onChange }: Props): ReactNode {
  const { publishable_key: publishableKey } = useShop();
  const [share, setShare] = useState(0);
  const [preview, setPreview] = useState("");
  const sending = useRef<AbortController>(null);
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => () => URL.revokeObjectURL(preview), [preview]);
  const upload = useMutation({
    mutationKey: SENDING_PICTURE,
    mutationFn: async (chosen: File) => {
      sending.current?.abort();
      const { signal } = (sending.current = new AbortController());
      const file = await smallEnough(chosen);
      const sent = await sendFile(file, { publishableKey, onProgress: setShare, signal });
      signal.throwIfAborted();
      setPreview(URL.createObjectURL(file));
      onChange(sent);
    },
    // So that choosing the same file again counts as a change.
    onSettled: () => {
      if (input.current) input.current.value = "";
    },
  });

  return (
    <div className="flex items-start gap-3">
      <TextField
        ref={input}
        type="file"
        accept="image/jpeg,image/png"
        label={label}
        className="min-w-0 grow [&_input]:py-2.5"
        hint={
          upload.isPending
            ? `Sending… ${Math.round(share * 100)}%`
            : (hint ?? "Only we see it, to print your order.")
        }
        error={upload.error ? explain(upload.error) : upload.isPending ? undefined : error}
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) upload.mutate(file);
        }}
      />
      {isAnswered && preview && (
        <div className="grid shrink-0 justify-items-center">
          <img src={preview} alt="Your picture" className="size-20 rounded-xl object-cover" />
          <button type="button" className="link min-h-8 text-sm" onClick={() => onChange()}>
            Remove
          </button>
        </div>
      )}
    </div>
  );
}
