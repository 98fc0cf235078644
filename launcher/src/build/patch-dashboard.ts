import { join } from "node:path";
import type { Plugin } from "vite";
import { ROOT } from "../../bootstrap/paths.mjs";

const FRAME = join(ROOT, "backend/src/admin/frame");

const importing = (names: string, file: string): string =>
  `import { ${names} } from ${JSON.stringify(join(FRAME, file))};\n`;

/** Each is a piece of one of the dashboard's files, and what takes its place. */
const PATCHES: [RegExp, string][] = [
  // The 35 translations are 5 of the first script's 8 MB. The owner's pages are in English only.
  [
    /^var translations_default = \{$[^;]+;/m,
    "var translations_default = { en: { translation: en_default } };",
  ],
  [
    /^var languages = \[$[^;]+;/m,
    'var languages = [{ code: "en", display_name: "English", ltr: true, date_locale: enUS }];',
  ],
  // Its menu cannot group pages or lie along the bottom, and its titles end in "Medusa".
  [
    /^var MainLayout = \(\) => \{$[^;]+;\n\};/m,
    `${importing("Frame, LoginFrame", "frame.tsx")}import { createElement as shopElement } from "react";
var MainLayout = () => shopElement(Frame, { Breadcrumbs, Notifications, theme: useTheme() });`,
  ],
  [/^var SettingsLayout = \(\) => \{$[^;]+;\n\};/m, "var SettingsLayout = MainLayout;"],
  [/^var PublicLayout = \(\) => \{$[^;]+;\n\};/m, "var PublicLayout = LoginFrame;"],
  [
    /^function AvatarBox\([^]+?^\}/m,
    `${importing("LoginMark", "shop-mark.tsx")}var AvatarBox = LoginMark;`,
  ],
  // Its error page offers no way on.
  [
    /^var ErrorBoundary = \(\) => \{$/m,
    `${importing("PageFailure", "page-failure.tsx")}import { createElement as failureElement } from "react";
var ErrorBoundary = () => failureElement(PageFailure, { Otherwise: MedusasFailure });
var MedusasFailure = () => {`,
  ],
  // Its search knows neither our references nor our pages.
  [/\/\* @__PURE__ \*\/ jsx\d*\(Search, \{\}\)/, "null"],
];

/** A call or a condition at a file's top level. */
const ACTS_WHEN_LOADED = /^(?:[\w$.]+\(|if |for )/m;

/** Medusa's dashboard has no setting for any of this. The build fails when a piece is not found. */
export function patchDashboard(): Plugin {
  const unmade = new Set(PATCHES);
  return {
    name: "patch-dashboard",
    // Medusa's own list of routes would put every page in the first script.
    config: () => ({ resolve: { alias: { "virtual:medusa/routes": join(FRAME, "routes.tsx") } } }),
    transform: {
      filter: { id: /@medusajs\/dashboard\/dist\// },
      handler(code) {
        const found = PATCHES.filter(([piece]) => piece.test(code));
        for (const patch of found) unmade.delete(patch);
        return {
          code: found.reduce((rest, [piece, text]) => rest.replace(piece, () => text), code),
          // The package does not say this, so one import of a form would bring all of its tables too.
          moduleSideEffects: ACTS_WHEN_LOADED.test(code),
        };
      },
    },
    transformIndexHtml: () => [
      { tag: "link", attrs: { rel: "manifest", href: "/app/manifest.webmanifest" } },
      { tag: "link", attrs: { rel: "apple-touch-icon", href: "/app/icon-180.png" } },
    ],
    generateBundle() {
      for (const [piece] of unmade) this.error(`Medusa's dashboard has no ${piece}`);
    },
  };
}
