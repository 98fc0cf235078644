import { build } from "../../launcher/src/build/parts.ts";

export default async () => {
  await build(["domain", "demo"]);
};
