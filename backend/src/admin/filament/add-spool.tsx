import type { CountedFilament } from "@lbl/domain/workshop/schemas";
import type { ReactNode } from "react";
import { callAdmin } from "../admin-api";
import { OneTapButton } from "../forms/one-tap-button";
import { filamentName } from "../print-queue/wording";

export function AddSpool({
  material,
  color,
}: Pick<CountedFilament, "material" | "color">): ReactNode {
  const name = filamentName({ material, color });
  return (
    <OneTapButton
      label={`Add a spool of ${name}`}
      post={(request_id) =>
        callAdmin("POST /admin/shop/filament/spools", { body: { material, color, request_id } })
      }
      done={`1 kg of ${name} added`}
      failed="The spool was not added"
    >
      Add a spool
    </OneTapButton>
  );
}
