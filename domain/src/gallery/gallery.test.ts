import { describe, expect, it } from "vitest";
import { licenceWarning } from "./licence.ts";
import { parseModelLink } from "./platforms.ts";

describe("a licence", () => {
  it.each([
    "Creative Commons - Public Domain Dedication",
    "Public Domain",
    "Creative Commons - Attribution",
    "Creative Commons - Attribution - Share Alike",
    "Creative Commons - Attribution - No Derivatives",
    "Creative Commons — Attribution  — NoDerivatives",
    "Attribution - Share Alike - Creative Commons",
    "CC0",
    "CC0 1.0",
    "CC-BY",
    "cc by-sa 4.0",
    "CC-BY-ND",
  ])("allows selling: %s", (licence) => {
    expect(licenceWarning(licence)).toBeNull();
  });

  it.each([
    "Creative Commons - Attribution - Non-Commercial",
    "Creative Commons - Attribution - Non Commercial - Share Alike",
    "Attribution - Noncommercial - No Derivatives",
    "CC-BY-NC",
    "CC-BY-NC-SA",
    "CC-BY-NC-ND",
    "All Rights Reserved",
    "Standard Digital File",
    "OCL v1.1",
  ])("forbids selling: %s", (licence) => {
    expect(licenceWarning(licence)).toContain(`"${licence}" does not allow selling`);
  });

  it.each(["GNU - GPL", "BSD License", "Commercial Use", "Creative Commons", "CC-BY, ask first"])(
    "is left to the owner: %s",
    (licence) => {
      expect(licenceWarning(licence)).toContain("not one known to allow");
    },
  );

  it("warns when it is missing", () => {
    expect(licenceWarning(null)).toContain("No licence is recorded");
  });
});

describe("a model's link", () => {
  it.each([
    ["https://www.thingiverse.com/thing:763622", "thingiverse"],
    ["http://thingiverse.com/thing:763622/files", "thingiverse"],
    [" WWW.Thingiverse.com/thing%3A763622#comments\n", "thingiverse"],
    ["Look at this (https://www.thingiverse.com/thing:763622).", "thingiverse"],
    ["https://www.printables.com/model/763622", "printables"],
    ["printables.com/model/763622-3d-vase-2/related?lang=de", "printables"],
    ["https://www.printables.com/cs/model/763622-vase/files", "printables"],
  ])("gives its number: %s", (link, platform) => {
    expect(parseModelLink(link)).toEqual({ platform, number: "763622" });
  });

  it.each([
    "",
    "763622",
    "https://www.thingiverse.com/maker/designs",
    "https://www.thingiverse.com/thing:12ab",
    "https://www.thingiverse.com/model/763622",
    "https://thingiverse.com.example/thing:763622",
    "https://www.thingiverse.com@shop.example/thing:763622",
    "https://shop.example/?to=printables.com/model/763622",
  ])("is not read from %j", (link) => {
    expect(parseModelLink(link)).toBeNull();
  });
});
