import { Container } from "@medusajs/ui";
import type { ReactNode } from "react";
import { PaletteSection } from "../../colors/palette-section";
import { FilamentList } from "../../filament/filament-list";
import { LivePage } from "../../orders/live-page";
import { PageHeading } from "../../page/page-heading";

const FilamentPage = (): ReactNode => (
  <LivePage>
    <Container className="p-0">
      <PageHeading title="Filament" hint="What you have on hand, and the colours that you offer." />
    </Container>
    <div className="grid items-start gap-3 xl:grid-cols-2">
      <FilamentList />
      <PaletteSection />
    </div>
  </LivePage>
);

export default FilamentPage;
