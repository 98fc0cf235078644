import { type Measurement, METHOD } from "./measurement.ts";
import { hasEmptyPart, hasTinyObject } from "./odd-parts.ts";
import { type Printing, sizeFactor } from "./options.ts";
import { type Body, lay } from "./pose/lay.ts";
import { bestTrial } from "./pose/orient.ts";
import { INFILLS, type Trial, tryPrint } from "./pose/trial.ts";
import type { Cost } from "./print/layer-cost.ts";
import type { Quality } from "./quality.ts";
import type { Model } from "./read/model.ts";
import { longestFirst, type Triple, triple } from "./shape/bounds.ts";
import { standing } from "./shape/fit.ts";
import { gapArea } from "./shape/gaps.ts";
import { topologyOf } from "./shape/topology.ts";

/** Layers misjudge a sound mesh's volume by less than this share; more means holes or overlaps. */
const VOLUME_TOLERANCE = 0.05;

export function bodyOf({ triangles, objects, cutters }: Model, factor: number): Body {
  return { triangles, objects, cutters, factor, topology: topologyOf(triangles, objects) };
}

/** Takes up to a few seconds for the largest models, so a server calls it off its main thread. */
export function measureModel(model: Model, printing: Partial<Printing> = {}): Measurement {
  const { scale = 1, unit = "mm", quality = "standard", orient = "as-is" } = printing;
  const factor = sizeFactor({ scale, unit }, model.hasUnit);
  const hasMesh = model.triangles.length > 0;
  const body = bodyOf(model, factor);
  const { shells, openEdges } = body.topology;
  const { print, surface, ...trial } = hasMesh ? trialOf(body, quality, orient) : NOTHING;

  const exact = surface.volume * factor ** 3;
  const sliced = print.slicedVolume ?? exact;
  const plain = shells === 1 && openEdges === 0 && !model.cutters;
  const doubts = [...model.doubts];
  if (trial.assembled) doubts.push("assembly");
  if ((model.files > 1 && !model.hasUnit && hasTinyObject(body)) || hasEmptyPart(body))
    doubts.push("odd_part");
  return {
    method: METHOD,
    factor,
    quality,
    orient,
    rotation: trial.rotation,
    has_unit: model.hasUnit,
    triangles: model.triangles.length / 9,
    files: model.files,
    skipped_files: model.skippedFiles,
    doubts,
    filaments: model.filaments,
    sliced_as: model.slicedAs,
    parts: trial.partSizes.length,
    gap_mm2: tidy(gapArea(model.triangles, body.topology, factor)),
    size_mm: boxAround([trial.size]),
    part_box_mm: boxAround(trial.partSizes.map(longestFirst)),
    standing_box_mm: boxAround(trial.partSizes.map(standing)),
    volume_mm3: tidy(
      plain || Math.abs(sliced - exact) <= exact * VOLUME_TOLERANCE ? exact : sliced,
    ),
    wall_mm2: tidy(surface.sideArea * factor ** 2) / 2,
    thin_wall_mm2: tidy(print.thinWallArea),
    sliced: print.slicedVolume !== undefined,
    by_infill: print.costs.map((cost, index) => ({ infill: INFILLS[index]!, ...stored(cost) })),
    support: stored(print.support),
  };
}

function trialOf(body: Body, quality: Quality, orient: Printing["orient"]): Trial {
  const best = orient === "auto" ? bestTrial(body) : undefined;
  if (best && quality === "standard") return best;
  const rotation = best?.rotation ?? null;
  return tryPrint(lay(body, rotation), rotation, quality);
}

/** For a sliced file, which has a slicer's figures in place of a mesh. */
const NOTHING: Trial = {
  rotation: null,
  size: [0, 0, 0],
  partSizes: [],
  assembled: false,
  surface: { volume: 0, sideArea: 0, flatArea: 0, totalRise: 0 },
  print: {
    costs: INFILLS.map(() => ({ plastic: 0, seconds: 0 })),
    support: { plastic: 0, seconds: 0, bridgedArea: 0 },
    thinWallArea: 0,
  },
};

function boxAround(sizes: Triple[]): Triple {
  return triple((axis) => tidy(sizes.reduce((most, size) => Math.max(most, size[axis]), 0)));
}

function stored({ plastic, seconds }: Cost): Measurement["support"] {
  return { plastic_mm3: tidy(plastic), seconds: Math.round(seconds) };
}

function tidy(value: number): number {
  return Math.round(value * 1000) / 1000;
}
