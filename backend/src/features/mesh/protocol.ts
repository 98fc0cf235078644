import type { Measurement } from "@lbl/domain/mesh/measurement";
import type { Printing } from "@lbl/domain/mesh/options";
import type { FileKind } from "@lbl/domain/mesh/read/file-kind";
import type { ErrorCode } from "@lbl/domain/values/shop-error";

export interface Task {
  path: string;
  /** The file is a STEP file's mesh as an earlier task packed it, and not a visitor's own. */
  packed?: boolean;
  printing?: Printing;
  /** Also draw the model as it was measured. */
  draw?: boolean;
  /** Write the model here as an STL, and do not measure it. */
  stlPath?: string;
  /** Write it as this measurement laid it, in millimetres. */
  laidAs?: Pick<Measurement, "factor" | "rotation">;
}

export interface Result {
  /** Null for a file with no mesh, and for one that took too much time or memory. */
  measurement: Measurement | null;
  /** The picture before it has a colour: deflated, in base64. */
  picture?: string | undefined;
  /** A STEP file's mesh in base64, which spares reading the file again. */
  mesh?: string | undefined;
  /** The STL was written whole. */
  hasStl?: boolean;
}

/** The kind comes first, so that it is known even if the measuring is cut short. */
export type Report =
  { kind: FileKind } | Result | { refusal: { code: ErrorCode; message: string } };
