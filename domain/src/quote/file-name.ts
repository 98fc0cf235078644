import { FILE_KINDS, type FileKind } from "../mesh/read/file-kind.ts";

const LONGEST = 120;

/**
 * The name that an upload is shown and saved under. It always ends as its content says, so that
 * a download cannot pass for a program or a page.
 */
export function uploadName(given: string, kind: FileKind): string {
  const name = (given.toWellFormed().split(/[/\\]/).at(-1) ?? "")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .normalize();
  const { extensions } = FILE_KINDS[kind];
  const own = extensions.find((extension) => name.toLowerCase().endsWith(extension));
  const [stem, ending] = own
    ? [name.slice(0, -own.length), name.slice(-own.length)]
    : [name, extensions[0]];
  return ([...stem].slice(0, LONGEST).join("") || "file") + ending;
}
