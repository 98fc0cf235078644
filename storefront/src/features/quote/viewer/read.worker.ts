import { readModel } from "@lbl/domain/mesh/read/model";

onmessage = ({ data }: MessageEvent<ArrayBuffer>) => {
  const triangles = readModel(new Uint8Array(data))?.triangles ?? new Float32Array();
  postMessage(triangles, { transfer: [triangles.buffer] });
};
