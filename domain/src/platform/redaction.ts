const SECRET_SETTING = /SECRET|PASSWORD|PASSPHRASE|TOKEN|_KEY$/;

/** A shorter value, such as "test", would blank out ordinary words. */
const SHORTEST_SECRET = 8;

const RULES: [RegExp, string][] = [
  // A database error is "statement - reason", and both can quote a whole row.
  [/(?:\s*- detail: |Failing row contains |\bKey \().*?(?=\n {4}at |$)/gs, "…"],
  [/\b((?:insert into|update|delete from) "\w+"|select(?=\s)).* - /s, "$1 … - "],
  [/(invalid input (?:syntax|value) for [\w ]+: )".*?(?=\n {4}at |$)/gs, "$1…"],
  // Each of these ids opens someone's details.
  [/\b(cart_)[0-9A-Z]{26}\b/g, "$1…"],
  [/\b(upl_)[0-9a-f]{32}\b/g, "$1…"],
  [/((?:key|token|signature|passphrase|password)=)[^\s&"]+/gi, "$1…"],
  [/\beyJ[\w-]+\.[\w-]+\.[\w-]+/g, "…"],
  [/(:\/\/)[^\s/]+@/g, "$1…@"],
  [/[^\s@<>()"',:;/…]{1,64}@[\p{L}\d.-]{1,255}\.\p{L}{2,}/gu, "…@…"],
  [/(?:\+\d|\b0\d)(?:[ -]?\d){8,13}\b|\b27\d{9}\b/g, "…"],
];

/**
 * Gives the function that takes secrets and personal details out of text that the shop did not
 * write itself, such as a library's error. It cannot recognise a name, so never log one.
 */
export function redactor(settings: Record<string, string | undefined>): (text: string) => string {
  const secrets = Object.entries(settings).flatMap(([name, value = ""]) =>
    SECRET_SETTING.test(name) && value.trim().length >= SHORTEST_SECRET ? value.trim() : [],
  );
  return (text) =>
    RULES.reduce(
      (rest, [pattern, replacement]) => rest.replace(pattern, replacement),
      secrets.reduce((rest, secret) => rest.replaceAll(secret, "…"), text),
    );
}
