import { Stage } from "@lbl/domain/mesh/stage";
import { WebGLRenderer } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

async function readTriangles(source: Blob | string, signal: AbortSignal): Promise<Float32Array> {
  const file = typeof source === "string" ? await fetch(source, { signal }) : source;
  const bytes = await file.arrayBuffer();
  const worker = new Worker(new URL("./read.worker.ts", import.meta.url), { type: "module" });
  return new Promise<Float32Array>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Float32Array>) => resolve(data);
    worker.onerror = reject;
    worker.postMessage(bytes, [bytes]);
  }).finally(() => worker.terminate());
}

/** Draws a model file, or the one at a path, on a canvas, until `closed`. */
export async function showModel(
  context: WebGL2RenderingContext,
  canvas: HTMLCanvasElement,
  source: Blob | string,
  closed: AbortSignal,
): Promise<Stage> {
  const triangles = await readTriangles(source, closed);
  closed.throwIfAborted();
  const renderer = new WebGLRenderer({ canvas, context });
  const stage = new Stage(renderer, triangles);
  stage.mount(canvas, () => new OrbitControls(stage.camera, canvas));

  const sizes = new ResizeObserver(() => {
    stage.resize(canvas.clientWidth, canvas.clientHeight, devicePixelRatio);
  });
  sizes.observe(canvas);
  closed.addEventListener("abort", () => {
    sizes.disconnect();
    stage.close();
  });
  return stage;
}
