import { SUPPORT } from "../print/profile.ts";
import { infillOf } from "../quality.ts";
import { DEFAULT_ESTIMATOR_SETTINGS as USUAL } from "../settings.ts";
import { fitsBed } from "../shape/fit.ts";
import { type Body, lay } from "./lay.ts";
import { type Stance, stancesOf } from "./stances.ts";
import { INFILLS, type Trial, tryPrint } from "./trial.ts";

/** Besides the one it came in. A detailed mesh gets fewer, to stay within the time allowed. */
const TRIALS = { most: 3, triangles: 1_500_000 };

/**
 * What a stance's cost is multiplied by before they are compared. A model is turned only for a real
 * saving, and onto a poor footing only for a large one. Its designer's poor footing is doubted less.
 */
const RELUCTANCE = {
  asItLies: { firm: 1, unsteady: 1.1 },
  turned: { firm: 1.02, unsteady: 1.5 },
};

/**
 * The best way to stand a model, printed at standard quality. It goes by the usual rates and bed, so
 * that no setting, material or quality turns a model that a customer has already seen.
 */
export function bestTrial(body: Body): Trial {
  const laid = lay(body, null);
  const [asItLies, ...others] = stancesOf(body, laid);
  const first = tryPrint(laid, null, "standard");
  const isEasy = asItLies.firm && first.print.support.plastic === 0;
  const count = Math.min(TRIALS.most, Math.ceil(TRIALS.triangles / body.topology.shellOf.length));
  const hopeful = others
    .filter(({ firm, effort }) => !isEasy || (firm && effort < asItLies.effort))
    .sort((a, b) => Number(b.firm) - Number(a.firm) || a.effort - b.effort)
    .filter(({ firm, effort }) => firm || effort < asItLies.effort / 2)
    .slice(0, count);

  let best = { trial: first, faults: faultsOf(first), cost: costOf(first, asItLies) };
  for (const stance of hopeful) {
    const trial = tryPrint(lay(body, stance.rotation), stance.rotation, "standard");
    const [faults, cost] = [faultsOf(trial), costOf(trial, stance)];
    // Parts nested side by side on the bed would be stacked if turned together.
    if (trial.assembled && !first.assembled) continue;
    if ((faults - best.faults || cost - best.cost) < 0) best = { trial, faults, cost };
  }
  return best.trial;
}

/** A print that was not sliced has no supports in its cost, which would make it look cheap. */
function faultsOf({ print, partSizes }: Trial): number {
  const fits = partSizes.every((size) => fitsBed(size, USUAL.bed_mm));
  return Number(!fits) + Number(print.slicedVolume === undefined);
}

function costOf({ print: { costs, support } }: Trial, { rotation, firm }: Stance): number {
  const { density, price_per_gram } = USUAL.materials[0]!;
  const model = costs[INFILLS.indexOf(infillOf({ quality: "standard" }))]!;
  // A bridge is free, but leaves a rougher face than the bed or a wall would.
  const plastic = model.plastic + support.plastic + support.bridgedArea * SUPPORT.interface;
  const rand =
    (plastic / 1000) * density * price_per_gram +
    ((model.seconds + support.seconds) / 3600) * USUAL.price_per_hour;
  return rand * RELUCTANCE[rotation ? "turned" : "asItLies"][firm ? "firm" : "unsteady"];
}
