import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import tailwindcss from "@tailwindcss/vite";
import { tanstackStart } from "@tanstack/react-start/plugin/vite";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";
import { compress } from "./server/compression.ts";

/** Writes `.br` and `.gz` beside each script and stylesheet, for the front door to serve as is. */
function precompress(): Plugin {
  return {
    name: "precompress",
    applyToEnvironment: ({ name }) => name === "client",
    async writeBundle({ dir = "" }, bundle) {
      const texts = Object.values(bundle).filter(({ fileName }) => /\.(js|css)$/.test(fileName));
      await Promise.all(
        texts.map(async (file) => {
          const source = Buffer.from(file.type === "chunk" ? file.code : file.source);
          const { br, gzip } = await compress(source, "smallest");
          await writeFile(join(dir, `${file.fileName}.br`), br);
          await writeFile(join(dir, `${file.fileName}.gz`), gzip);
        }),
      );
    },
  };
}

/** Most pages use these, and each is so small that a request of its own would cost more than it. */
const SMALL_AND_SHARED =
  /storefront\/src\/(?:ui\/|features\/.*(?:product-card|stock-badge|add-to-basket|dispatch-note|product-missing|\/services)\.tsx)/;

export default defineConfig(({ command }) => ({
  plugins: [
    tailwindcss(),
    tanstackStart({ router: { generatedRouteTree: "../.tanstack/route-tree.ts" } }),
    react(),
    precompress(),
  ],
  // The Content-Security-Policy allows no inlined fonts or scripts.
  build: { assetsInlineLimit: 0, reportCompressedSize: false },
  environments: {
    client: {
      build: {
        rolldownOptions: {
          output: {
            codeSplitting: {
              groups: [
                // What every page needs compresses better as one file than as the several it would be split into.
                { name: "start", tags: ["$initial"], priority: 1 },
                { name: "shared", test: SMALL_AND_SHARED },
              ],
            },
          },
        },
      },
    },
  },
  // One self-contained server bundle starts sooner than hundreds of files from node_modules.
  ssr: command === "build" ? { noExternal: true } : {},
}));
