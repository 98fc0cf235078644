import type { Plugin } from "vite";

/** Each is a declaration in one of the dashboard's files, and what takes its place. */
const CUTS: [RegExp, string][] = [
  [
    /^var translations_default = \{$[^;]+;/m,
    "var translations_default = { en: { translation: en_default }, enGB: { translation: enGB_default } };",
  ],
  [
    /^var languages = (\[$[^;]+);/m,
    'var languages = $1.filter(({ code }) => code.startsWith("en"));',
  ],
];

/**
 * Medusa puts all 35 of its translations in the dashboard's first script, where they are 5 of its
 * 8 MB, and has no setting to leave them out. The owner's pages are in English only.
 */
export function englishOnly(): Plugin {
  const unmade = new Set(CUTS);
  return {
    name: "english-only",
    transform: {
      filter: { id: /@medusajs\/dashboard\/dist\// },
      handler(code) {
        const cuts = CUTS.filter(([declaration]) => declaration.test(code));
        for (const cut of cuts) unmade.delete(cut);
        return cuts.length > 0 ? cuts.reduce((rest, cut) => rest.replace(...cut), code) : null;
      },
    },
    generateBundle() {
      for (const [declaration] of unmade) this.error(`Medusa's dashboard has no ${declaration}`);
    },
  };
}
