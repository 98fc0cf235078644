import { readModel } from "@lbl/domain/mesh/read/model";
import { Stage } from "@lbl/domain/mesh/stage";
import { WebGLRenderer } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

/** Fetches a model file and draws it on a canvas, until `closed`. */
export async function showModel(
  canvas: HTMLCanvasElement,
  url: string,
  closed: AbortSignal,
): Promise<Stage> {
  const renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true });
  const reply = await fetch(url, { signal: closed });
  const model = readModel(new Uint8Array(await reply.arrayBuffer()));
  const stage = new Stage(renderer, model?.triangles ?? new Float32Array());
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
