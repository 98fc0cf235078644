/** Text as HTML, with its line breaks kept. */
export function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`).replaceAll("\n", "<br>");
}
