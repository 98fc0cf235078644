/** `R 1 157.00` broken over two lines reads as R 1. */
export function keepAmountsWhole(text: string): string {
  return text.replace(/R \d[\d ]*\.\d\d/g, (amount) => amount.replaceAll(" ", "\u00a0"));
}
