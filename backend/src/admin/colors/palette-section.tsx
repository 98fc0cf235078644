import type { PaletteColor } from "@lbl/domain/values/palette";
import { Button, clx } from "@medusajs/ui";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link } from "react-router-dom";
import { Loaded } from "../page/loaded";
import { ROW, Section } from "../page/section";
import { TAP_TARGET } from "../page/tap-target";
import { ColorDrawer } from "./color-drawer";
import { paletteQuery } from "./palette-query";
import { Swatch } from "./swatch";

export function PaletteSection(): ReactNode {
  const [editing, setEditing] = useState<{ color?: PaletteColor }>();
  const add = (
    <Button size="small" className={TAP_TARGET} onClick={() => setEditing({})}>
      Add colour
    </Button>
  );
  return (
    <Section title="Colours" aside={add}>
      <Loaded query={useQuery({ ...paletteQuery, staleTime: 0 })}>
        {(palette) => (
          <div className={clx(ROW, "flex flex-wrap gap-2")}>
            {palette.map((color) => (
              <Button
                key={color.id}
                variant="secondary"
                className={clx(TAP_TARGET, "max-w-full")}
                onClick={() => setEditing({ color })}
              >
                <Swatch color={color.name} />
                <span className="truncate">{color.name}</span>
                {color.retired && <span className="text-ui-fg-subtle font-normal">(retired)</span>}
              </Button>
            ))}
          </div>
        )}
      </Loaded>
      <p className={clx(ROW, "txt-small text-ui-fg-subtle")}>
        Tap a colour to rename or retire it. To stop selling one for a while, mark it{" "}
        <Link to="/shop-settings#colours" className="text-ui-fg-interactive underline">
          out of filament
        </Link>
        .
      </p>
      {editing && <ColorDrawer color={editing.color} onClose={() => setEditing(undefined)} />}
    </Section>
  );
}
