import type { Stage } from "@lbl/domain/mesh/stage";
import { uploadMeshPath } from "@lbl/domain/quote/links";
import type { QuoteFile } from "@lbl/domain/quote/owner-schemas";
import { UNCHOSEN_COLOR } from "@lbl/domain/quote/viewing";
import { tonesOf } from "@lbl/domain/values/palette";
import { Button, clx, Text } from "@medusajs/ui";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { usePalette } from "../../colors/palette-query";
import { TAP_TARGET } from "../../page/tap-target";

export function ModelViewer({ file }: { file: QuoteFile }): ReactNode {
  const { name, color } = file;
  const url = file.kind === "step" ? uploadMeshPath(file.id) : file.url;
  const rotation = file.estimate?.rotation ?? null;
  const [tone] = tonesOf(usePalette(), color ?? UNCHOSEN_COLOR);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [stage, setStage] = useState<Stage | "failed">();

  useEffect(() => {
    const closing = new AbortController();
    const open = async (target: HTMLCanvasElement): Promise<void> => {
      const { showModel } = await import("./show-model");
      const opened = await showModel(target, url, closing.signal);
      opened.paint(tone);
      setStage(opened);
    };
    if (canvas.current)
      open(canvas.current).catch(() => closing.signal.aborted || setStage("failed"));
    return () => closing.abort();
  }, [url, tone]);
  useEffect(() => {
    if (stage !== "failed") stage?.lay(rotation);
  }, [stage, rotation]);

  if (stage === "failed") {
    return (
      <Text className="text-ui-fg-subtle">It could not be shown here. Download it instead.</Text>
    );
  }
  return (
    <div className="bg-ui-bg-component relative grid h-64 place-items-center overflow-hidden rounded-lg border md:h-80">
      <canvas
        ref={canvas}
        role="img"
        aria-label={`${name} in 3D`}
        className="absolute inset-0 size-full cursor-grab"
      />
      {stage ? (
        <Button
          variant="secondary"
          className={clx(TAP_TARGET, "absolute end-2 bottom-2")}
          onClick={() => stage.turn()}
        >
          Turn
        </Button>
      ) : (
        <Text className="text-ui-fg-subtle">Loading the model...</Text>
      )}
    </div>
  );
}
