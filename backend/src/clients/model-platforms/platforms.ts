import type { Platform } from "@lbl/domain/gallery/platforms";
import type { ModelPlatform } from "./platform";
import { printables } from "./printables";
import { thingiverse } from "./thingiverse";

export const MODEL_PLATFORMS: Record<Platform, ModelPlatform> = { thingiverse, printables };
