/** The package has no types of its own. */
declare module "occt-import-js" {
  import type { StepMesh } from "@lbl/domain/mesh/read/step";

  interface Occt {
    ReadStepFile(file: Uint8Array, settings: object): { success: boolean; meshes?: StepMesh[] };
  }

  export default function loadOcct(): Promise<Occt>;
}
