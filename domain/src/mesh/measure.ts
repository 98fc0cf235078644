import type { Measurement } from "./measurement.ts";
import { type Sizing, sizeFactor } from "./options.ts";
import type { Cost } from "./print/layer-cost.ts";
import { simulatePrint } from "./print/simulate.ts";
import type { Model } from "./read/model.ts";
import { boundsOf, longestFirst, sizeOf, triple } from "./shape/bounds.ts";
import { partsOf } from "./shape/parts.ts";
import { surfaceOf } from "./shape/surface.ts";
import { topologyOf } from "./shape/topology.ts";

/** The percentages that are simulated. Costs are close to linear between them. */
const INFILLS = [0, 5, 15, 30, 60, 100];

/** Layers misjudge a sound mesh's volume by less than this share; more means holes or overlaps. */
const VOLUME_TOLERANCE = 0.05;

/** Takes up to a few seconds for the largest models, so a server calls it off its main thread. */
export function measureModel(model: Model, sizing: Sizing = { scale: 1, unit: "mm" }): Measurement {
  const { triangles, objects } = model;
  const factor = sizeFactor(sizing, model.hasUnit);
  const bounds = boundsOf(triangles);
  const topology = topologyOf(triangles, objects);
  const surface = surfaceOf(triangles, topology, bounds);
  const parts = partsOf(triangles, objects, topology).map((part) => longestFirst(sizeOf(part)));
  const print = simulatePrint({ triangles, topology, bounds, factor }, surface, INFILLS);

  const exact = surface.volume * factor ** 3;
  const sliced = print.slicedVolume ?? exact;
  const plain = topology.shells === 1 && topology.openEdges === 0;
  const size = sizeOf(bounds);
  return {
    factor,
    has_unit: model.hasUnit,
    triangles: triangles.length / 9,
    files: model.files,
    skipped_files: model.skippedFiles,
    parts: parts.length,
    open_edges: topology.openEdges,
    size_mm: triple((axis) => tidy(size[axis] * factor)),
    part_box_mm: triple((axis) =>
      tidy(parts.reduce((most, part) => Math.max(most, part[axis]), 0) * factor),
    ),
    volume_mm3: tidy(
      plain || Math.abs(sliced - exact) <= exact * VOLUME_TOLERANCE ? exact : sliced,
    ),
    sliced: print.slicedVolume !== undefined,
    by_infill: print.costs.map((cost, index) => ({ infill: INFILLS[index]!, ...stored(cost) })),
    support: stored(print.support),
  };
}

function stored({ plastic, seconds }: Cost): Measurement["support"] {
  return { plastic_mm3: tidy(plastic), seconds: Math.round(seconds) };
}

function tidy(value: number): number {
  return Math.round(value * 1000) / 1000;
}
