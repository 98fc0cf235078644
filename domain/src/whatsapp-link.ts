/** Opens a chat with a number in international form. WhatsApp wants digits only, with no plus. */
export function whatsappLink(international: string, text?: string): string {
  const chat = `https://wa.me/${international.replace(/\D/g, "")}`;
  return text ? `${chat}?text=${encodeURIComponent(text.toWellFormed())}` : chat;
}
