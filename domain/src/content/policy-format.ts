export type PolicyBlock =
  { kind: "heading" | "paragraph"; text: string } | { kind: "bullets" | "steps"; items: string[] };

export const POLICY_FORMAT_HINT =
  'Start a line with "#" for a heading, "-" for a bullet or "1." for a numbered step. ' +
  "Leave an empty line between paragraphs.";

const HEADING = /^#+\s*(?=\S)/;
const LIST_MARKS = { bullets: /^[-*•]\s+/, steps: /^\d{1,2}[.)]\s+/ } as const;

/** Reads the plain text in which policies are written. Nothing in it is ever markup. */
export function parsePolicy(text: string): PolicyBlock[] {
  const blocks: PolicyBlock[] = [];
  let afterGap = true;
  for (const line of text.split(/\r\n?|\n/).map((raw) => raw.trim())) {
    const last = blocks.at(-1);
    const list = (["bullets", "steps"] as const).find((kind) => LIST_MARKS[kind].test(line));
    if (HEADING.test(line)) {
      blocks.push({ kind: "heading", text: line.replace(HEADING, "") });
    } else if (list) {
      const item = line.replace(LIST_MARKS[list], "");
      if (last?.kind === list) last.items.push(item);
      else blocks.push({ kind: list, items: [item] });
    } else if (line) {
      if (!afterGap && last?.kind === "paragraph") last.text += `\n${line}`;
      else blocks.push({ kind: "paragraph", text: line });
    }
    afterGap = line === "";
  }
  return blocks;
}
