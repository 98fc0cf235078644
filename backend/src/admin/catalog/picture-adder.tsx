import {
  MAX_PICTURE_BYTES,
  PICTURE_TOO_LARGE,
  PICTURE_TYPES,
} from "@lbl/domain/catalog/picture-schemas";
import { Link, Photo } from "@medusajs/icons";
import { Button, Hint, Input } from "@medusajs/ui";
import { useIsMutating, useMutation } from "@tanstack/react-query";
import { type ReactNode, useRef, useState } from "react";
import { ApiError, callAdmin } from "../admin-api";
import { TAP_FIELD, TAP_TARGET } from "../page/tap-target";

const mutationKey = ["shop-pictures"];

/** A file, or a web address to copy from. */
type Source = File | string;

export function useIsAddingPictures(): boolean {
  return useIsMutating({ mutationKey }) > 0;
}

export async function storePicture(source: Source): Promise<string> {
  const isFile = source instanceof File;
  // Said before the data is spent on sending it.
  if (isFile && source.size > MAX_PICTURE_BYTES) throw new Error(PICTURE_TOO_LARGE);
  const body = isFile ? { file: source } : { url: source };
  return (await callAdmin("POST /admin/shop/pictures", { body })).picture.url;
}

function describeFailure(source: Source, error: unknown): string {
  const issue = error instanceof ApiError ? error.issues[0] : undefined;
  const reason = issue?.message ?? (error instanceof Error ? error.message : String(error));
  return source instanceof File ? `${source.name}: ${reason}` : reason;
}

interface Props {
  label: string;
  /** How many more pictures there is room for. */
  room: number;
  onAdd: (url: string) => void;
}

/** Stores pictures one by one as they are chosen. One that fails does not hold up the others. */
export function PictureAdder({ label, room, onAdd }: Props): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [address, setAddress] = useState<string | null>(null);
  const [progress, setProgress] = useState("");

  const {
    mutate: add,
    isPending,
    data: failures,
  } = useMutation({
    mutationKey,
    async mutationFn(sources: Source[]) {
      const failed: string[] = [];
      let left = room;
      for (const [index, source] of sources.entries()) {
        setProgress(`Adding picture ${index + 1} of ${sources.length}…`);
        try {
          if (left === 0) throw new Error("There is no room for another picture.");
          onAdd(await storePicture(source));
          setAddress(null);
          left--;
        } catch (error) {
          failed.push(describeFailure(source, error));
        }
      }
      return failed;
    },
  });
  const disabled = isPending || room === 0;

  return (
    <div className="flex flex-col gap-2">
      <input
        ref={picker}
        type="file"
        hidden
        multiple={room > 1}
        accept={PICTURE_TYPES.join(",")}
        onChange={({ target }) => {
          add([...(target.files ?? [])]);
          target.value = "";
        }}
      />
      <div className="flex flex-wrap gap-2">
        <Button
          type="button"
          variant="secondary"
          className={TAP_TARGET}
          disabled={disabled}
          onClick={() => picker.current?.click()}
        >
          <Photo aria-hidden /> {label}
        </Button>
        {address === null && (
          <Button
            type="button"
            variant="transparent"
            className={TAP_TARGET}
            disabled={disabled}
            onClick={() => setAddress("")}
          >
            <Link aria-hidden /> From a URL
          </Button>
        )}
      </div>
      {address !== null && (
        <div className="grid grid-cols-[1fr_auto] gap-2">
          <Input
            autoFocus
            inputMode="url"
            aria-label="Image URL"
            placeholder="https://"
            className={TAP_FIELD}
            value={address}
            onChange={({ target }) => setAddress(target.value)}
            onKeyDown={(event) => {
              if (event.key !== "Enter") return;
              event.preventDefault();
              if (!disabled) add([address]);
            }}
          />
          <Button
            type="button"
            variant="secondary"
            className={TAP_TARGET}
            disabled={disabled}
            onClick={() => add([address])}
          >
            Add
          </Button>
        </div>
      )}
      {isPending && <Hint role="status">{progress}</Hint>}
      {failures?.map((failure, index) => (
        <Hint key={index} role="alert" variant="error" className="wrap-anywhere">
          {failure}
        </Hint>
      ))}
    </div>
  );
}
