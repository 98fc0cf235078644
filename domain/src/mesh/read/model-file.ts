import { damaged } from "../../values/damage.ts";
import type { Doubt } from "../doubts.ts";
import { checkLimit } from "../limits.ts";
import type { SlicedAs } from "../measurement.ts";
import { boundsOf } from "../shape/bounds.ts";
import { joinTriangles } from "./number-list.ts";

interface Facts {
  /** The file said what its unit is, and the triangles are in millimetres. */
  hasUnit: boolean;
  doubts: Doubt[];
  /** How many filaments or colours it asks for, at least. */
  filaments: number;
  slicedAs: SlicedAs | null;
  /** The triangles of negative shapes, which are cut out of each layer. */
  cutters?: Float32Array | undefined;
}

export interface ModelFile extends Facts {
  objects: Float32Array[];
}

export interface Model extends Facts {
  /**
   * x, y and z of three corners a triangle, with z up: what is measured, and what to draw. Empty for
   * a sliced file that has only the slicer's figures.
   */
  triangles: Float32Array;
  /** How many of the triangles each build item or file has, in order. */
  objects: number[];
  /** Model files that were read; more than one for a ZIP only. */
  files: number;
  /** STEP files, sliced files and archives inside a ZIP, which were not. */
  skippedFiles: number;
}

export function plainFile(objects: Float32Array[], hasUnit: boolean): ModelFile {
  return { objects, hasUnit, doubts: [], filaments: 1, slicedAs: null };
}

/** Refuses a file with no triangles, or with points that are not numbers or are too far away. */
export function checked(file: ModelFile): ModelFile {
  const objects = file.objects.filter(({ length }) => length > 0);
  if (objects.length === 0) throw damaged("The model is empty: it has no triangles.");
  for (const { min, max } of [...objects, ...(file.cutters ? [file.cutters] : [])].map((each) =>
    boundsOf(each),
  )) {
    const furthest = Math.max(...[...min, ...max].map(Math.abs));
    if (!Number.isFinite(furthest)) {
      throw damaged("The model has a coordinate that is not a number (NaN or infinite).");
    }
    checkLimit("coordinate", furthest);
  }
  return { ...file, objects };
}

export function toModel(files: ModelFile[], skippedFiles = 0): Model {
  const objects = files.flatMap((file) => file.objects);
  const cutters = files.flatMap((file) => file.cutters ?? []);
  return {
    cutters: cutters.length > 0 ? joinTriangles(cutters) : undefined,
    triangles: joinTriangles(objects),
    objects: objects.map(({ length }) => length / 9),
    hasUnit: files.every(({ hasUnit }) => hasUnit),
    doubts: [...new Set(files.flatMap(({ doubts }) => doubts))],
    filaments: Math.max(...files.map(({ filaments }) => filaments)),
    slicedAs: files.length === 1 ? files[0]!.slicedAs : null,
    files: files.length,
    skippedFiles,
  };
}
