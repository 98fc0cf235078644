import type { NewModel } from "@lbl/domain/gallery/owner-schemas";
import type { Platform } from "@lbl/domain/gallery/platforms";

type SampleModel = Omit<NewModel, "image_url"> & {
  /** A file in `demo/pictures`. */
  picture: string;
};

const SEARCHES: Record<Platform, string> = {
  thingiverse: "https://www.thingiverse.com/search?q=",
  printables: "https://www.printables.com/search/models?q=",
};

/** No such model is on either platform, so it has no designer, counts or licence, and links to a search. */
function sample(name: string, picture: string, platform: Platform, starred = false): SampleModel {
  const link = SEARCHES[platform] + encodeURIComponent(name);
  return { title: `Sample ${name}`, designer: "this demo", picture, link, platform, starred };
}

export const SAMPLE_MODELS: SampleModel[] = [
  sample("gearbox", "desk-gearbox.webp", "thingiverse", true),
  sample("spiral vase", "vortex-vase.webp", "printables", true),
  sample("desk robot", "bolt-the-desk-robot.webp", "thingiverse"),
  sample("low-poly rabbit", "faceted-rabbit.webp", "printables"),
  sample("rocket", "retro-rocket.webp", "thingiverse"),
  sample("pen pot", "tyre-stack-pen-pot.webp", "printables"),
];
