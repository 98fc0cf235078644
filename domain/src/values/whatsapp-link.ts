/** Opens a chat with a number in international form. WhatsApp wants digits only, with no plus. */
export function whatsappLink(international: string, text?: string): string {
  const digits = international.replace(/\D/g, "");
  if (!text) return `https://wa.me/${digits}`;
  const draft = `text=${encodeURIComponent(text.toWellFormed())}`;
  // wa.me redirects to the longer address, and spoils emoji on the way.
  return /[\u{10000}-\u{10ffff}]/u.test(text)
    ? `https://api.whatsapp.com/send?phone=${digits}&${draft}`
    : `https://wa.me/${digits}?${draft}`;
}
