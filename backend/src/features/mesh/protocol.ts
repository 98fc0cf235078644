import type { Measurement } from "@lbl/domain/mesh/measurement";
import type { Sizing } from "@lbl/domain/mesh/options";
import type { FileKind } from "@lbl/domain/mesh/read/file-kind";
import type { ErrorCode } from "@lbl/domain/values/shop-error";

export interface Task {
  path: string;
  sizing: Sizing;
}

/** The kind comes first, so that it is known even if the measuring is cut short. */
export type Report =
  | { kind: FileKind }
  | { measurement: Measurement | null }
  | { refusal: { code: ErrorCode; message: string } };
