import { type Color, findColor, isSameColor, type PaletteColor } from "../values/palette.ts";
import { invalidField } from "../values/shop-error.ts";

/** The palette's name for what was typed. */
export function checkColor(palette: PaletteColor[], typed: string, path: string): Color {
  const known = findColor(palette, typed);
  if (known) return known.name;
  const offered = palette.filter(({ retired }) => !retired).map(({ name }) => name);
  throw invalidField(path, `Choose one of ${offered.join(", ")}.`);
}

/** The palette with this colour added or changed. A name that another used to have becomes its own. */
export function withColor(palette: PaletteColor[], color: PaletteColor): PaletteColor[] {
  const { id, name } = color;
  const namesake = palette.find((other) => other.id !== id && isSameColor(other.name, name));
  if (namesake) {
    const advice = namesake.retired ? " It is retired, and can be brought back." : "";
    throw invalidField("name", `There is a colour called ${namesake.name} already.${advice}`);
  }
  const before = palette.find((other) => other.id === id);
  const saved = before ? { ...color, former_names: [...before.former_names, before.name] } : color;
  return (before ? palette.with(palette.indexOf(before), saved) : [...palette, saved]).map(
    (one) => ({
      ...one,
      former_names: one.former_names.filter((former) => !isSameColor(former, name)),
    }),
  );
}
