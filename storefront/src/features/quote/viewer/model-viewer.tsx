import type { Rotation } from "@lbl/domain/mesh/shape/rotation";
import type { Stage } from "@lbl/domain/mesh/stage";
import { uploadMeshPath } from "@lbl/domain/quote/links";
import type { Upload } from "@lbl/domain/quote/upload-schemas";
import { DRAWN_UNASKED_BYTES } from "@lbl/domain/quote/viewing";
import { type Color, tonesOf } from "@lbl/domain/values/palette";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useShop } from "../../../api/shop-context.ts";
import { Button } from "../../../ui/button.tsx";

interface Props {
  file: File;
  upload: Upload;
  color: Color;
  rotation: Rotation | null;
}

const FRAME = "relative grid aspect-4/3 place-items-center overflow-hidden rounded-2xl bg-sand";

/** three.js is fetched only by a browser that can use it. */
async function open(
  canvas: HTMLCanvasElement,
  source: Blob | string,
  closed: AbortSignal,
): Promise<Stage> {
  const context = canvas.getContext("webgl2", { antialias: true });
  if (!context || import.meta.env.SSR) throw new Error("There is no WebGL.");
  const { showModel } = await import("./show-model.ts");
  return showModel(context, canvas, source, closed);
}

function Drawing({ file, upload, color, rotation }: Props): ReactNode {
  // Only the server can read STEP. Any other file is here already, and costs no data.
  const source = upload.kind === "step" ? uploadMeshPath(upload.id) : file;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [tone] = tonesOf(useShop().palette, color);
  const [stage, setStage] = useState<Stage | "failed">();

  useEffect(() => {
    if (!canvas.current) return;
    const closing = new AbortController();
    const { signal } = closing;
    open(canvas.current, source, signal).then(setStage, () => signal.aborted || setStage("failed"));
    return () => closing.abort();
  }, [source]);
  useEffect(() => {
    if (stage !== "failed") stage?.lay(rotation);
  }, [stage, rotation]);
  useEffect(() => {
    if (stage !== "failed") stage?.paint(tone);
  }, [stage, tone]);

  if (stage === "failed") {
    return (
      <p className="rounded-2xl bg-sand p-4 text-sm text-muted">
        This browser can&apos;t show the model in 3D. Your estimate and request are not affected.
      </p>
    );
  }
  return (
    <div className={FRAME}>
      <canvas
        ref={canvas}
        role="img"
        aria-label={`${file.name} in 3D`}
        className="absolute inset-0 size-full cursor-grab"
      />
      {stage ? (
        <Button
          look="plain"
          small
          className="absolute right-2 bottom-3"
          onClick={() => stage.turn()}
        >
          Turn
        </Button>
      ) : (
        <p className="text-sm text-muted">Drawing your model...</p>
      )}
    </div>
  );
}

export function ModelViewer(props: Props): ReactNode {
  const [wanted, setWanted] = useState(props.file.size <= DRAWN_UNASKED_BYTES);
  if (wanted) return <Drawing {...props} />;
  return (
    <div className={FRAME}>
      <Button look="plain" onClick={() => setWanted(true)}>
        Show in 3D
      </Button>
    </div>
  );
}
