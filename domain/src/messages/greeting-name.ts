/**
 * What the shop calls itself to a mail server. Left alone, a container would say `[127.0.0.1]`,
 * which Google's relay refuses. SMTP wants a bare address in brackets.
 */
export function greetingName(publicUrl: string): string {
  const { hostname } = new URL(publicUrl);
  if (hostname.startsWith("[")) return hostname.replace("[", "[IPv6:");
  return /^[\d.]+$/.test(hostname) ? `[${hostname}]` : hostname;
}
