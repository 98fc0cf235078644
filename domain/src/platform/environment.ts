import { isIP } from "node:net";
import { z } from "zod";

/** A base that paths are added to. What a browser would tidy, or has added at the end, goes. */
const webAddress = z
  .url({ protocol: /^https?$/, error: "must be an address that starts with http:// or https://" })
  .transform((text) => {
    const { origin, pathname } = new URL(text);
    return origin + pathname.replace(/\/+$/, "");
  });

/** With the scheme in small letters, which is how its client library tells whether to use TLS. */
const serverAddress = (protocol: RegExp, form: string) =>
  z
    .url({ protocol, hostname: /./, error: `must look like ${form}` })
    .transform((url) => url.replace(/^\w+/, (scheme) => scheme.toLowerCase()));

const token = z.string().regex(/^[!-~]+$/, "must have no spaces or accents");

const list = z.string().transform((text) => text.split(/[\s,]+/).filter(Boolean));

const origins = list.pipe(z.array(webAddress.transform((url) => new URL(url).origin)));

const oneOf = <const T extends string>(...values: [T, ...T[]]) =>
  z
    .string()
    .toLowerCase()
    .pipe(z.enum(values, `must be ${values.join(" or ")}`));

function isAddressOrRange(text: string): boolean {
  const [address = "", bits = "0", ...rest] = text.split("/");
  const family = isIP(address);
  const widest = family === 4 ? 32 : 128;
  return family !== 0 && rest.length === 0 && /^\d+$/.test(bits) && Number(bits) <= widest;
}

const isHostName = (text: string): boolean => /^[a-z][a-z\d.-]*$/i.test(text);

const PORT_RULE = "must be a whole number from 1 to 65535";

const signingKey = z.string().min(32, "must have at least 32 random characters").optional();

const DAYS_RULE = "must be a whole number of days from 1 to 3650";

const days = z.coerce.number(DAYS_RULE).int(DAYS_RULE).min(1, DAYS_RULE).max(3650, DAYS_RULE);

const variables = z.object({
  PORT: z.coerce
    .number(PORT_RULE)
    .int(PORT_RULE)
    .min(1, PORT_RULE)
    .max(65535, PORT_RULE)
    .default(8000),
  HOST: z
    .string()
    .refine((host) => isIP(host) !== 0 || isHostName(host), "must be an IP address or a host name")
    .default("127.0.0.1"),
  PUBLIC_URL: webAddress
    .refine((url) => URL.parse(url)?.pathname === "/", "must have no path")
    .optional(),
  DATA_DIR: z.string().default("./data"),
  SHOP_MODE: oneOf("demo", "live").default("demo"),
  SHOP_ROLE: oneOf("all", "server", "worker").default("all"),
  LOG_FORMAT: oneOf("text", "json").optional(),
  JWT_SECRET: signingKey,
  COOKIE_SECRET: signingKey,
  OWNER_EMAIL: z.string().toLowerCase().pipe(z.email("must be an e-mail address")).optional(),
  OWNER_PASSWORD: z.string().min(8, "must have at least 8 characters").optional(),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//i, {
      error: "must be an address that starts with postgres://",
      abort: true,
    })
    .refine(
      (url) => URL.canParse(url),
      "is not a whole address: percent-encode any / ? or # in its password",
    )
    .optional(),
  REDIS_URL: serverAddress(/^rediss?$/, "redis://host:6379").optional(),
  S3_BUCKET: token.optional(),
  S3_ACCESS_KEY_ID: token.optional(),
  S3_SECRET_ACCESS_KEY: token.optional(),
  S3_REGION: token.default("us-east-1"),
  S3_ENDPOINT: webAddress.optional(),
  BACKUP_DIR: z.string().optional(),
  BACKUP_KEEP_DAYS: days.default(14),
  BACKUP_PASSPHRASE: z.string().min(20, "must have at least 20 characters").optional(),
  BACKUP_S3_BUCKET: token.optional(),
  BACKUP_S3_ACCESS_KEY_ID: token.optional(),
  BACKUP_S3_SECRET_ACCESS_KEY: token.optional(),
  BACKUP_S3_REGION: token.default("us-east-1"),
  BACKUP_S3_ENDPOINT: webAddress.optional(),
  BACKUP_S3_KEEP_DAYS: days.default(30),
  PAYFAST_MERCHANT_ID: z.string().regex(/^\d+$/, "must be digits only").optional(),
  PAYFAST_MERCHANT_KEY: z.string().optional(),
  PAYFAST_PASSPHRASE: z.string().optional(),
  // PayFast's guide gives the form's whole address.
  PAYFAST_URL: webAddress.transform((url) => url.replace(/\/eng\/process$/, "")).optional(),
  PAYFAST_API_URL: webAddress.optional(),
  PAYFAST_SOURCES: list
    .refine(
      (sources) => sources.every((source) => isAddressOrRange(source) || isHostName(source)),
      "must list addresses, ranges or host names, separated by commas",
    )
    .optional(),
  SMTP_URL: serverAddress(/^smtps?$/, "smtps://user:password@host").optional(),
  SMTP_FROM: z.email("must be an e-mail address").optional(),
  WHATSAPP_TOKEN: token.optional(),
  WHATSAPP_PHONE_NUMBER_ID: z.string().regex(/^\d+$/, "must be digits only").optional(),
  WHATSAPP_APP_SECRET: z.string().optional(),
  WHATSAPP_VERIFY_TOKEN: z.string().optional(),
  WHATSAPP_URL: webAddress.default("https://graph.facebook.com/v26.0"),
  PUDO_API_KEY: token.optional(),
  PUDO_URL: webAddress.optional(),
  THINGIVERSE_TOKEN: token.optional(),
  THINGIVERSE_URL: webAddress.optional(),
  PRINTABLES_URL: webAddress.optional(),
  TRUSTED_PROXIES: list
    .refine(
      (proxies) => proxies.every((proxy) => proxy === "loopback" || isAddressOrRange(proxy)),
      'must list addresses, ranges or "loopback", separated by commas',
    )
    .default([]),
  PICTURE_PRIVATE_ORIGINS: origins.default([]),
  WEBHOOK_PRIVATE_ORIGINS: origins.default([]),
  SAMPLE_ORDERS: oneOf("on", "off").default("on"),
  PUSH_STAND_INS: origins.default([]),
  RATE_LIMITS: oneOf("on", "off").default("on"),
});

type Variables = z.output<typeof variables>;

export const SETTING_NAMES = Object.keys(variables.shape);

export type Environment = Variables & { PUBLIC_URL: string };

/** PayFast publishes this passphrase for its shared sandbox account. */
export const PUBLIC_PAYFAST_PASSPHRASE = "jt7NOE43FZPn";

/** Names what is missing from settings that work only together. */
function partlySet(env: Variables, names: (keyof Variables)[], purpose: string): string | null {
  const missing = names.filter((name) => !env[name]);
  if (missing.length === 0 || missing.length === names.length) return null;
  return `${missing.join(" and ")} must be set too, ${purpose}`;
}

/** Settings that are each well-formed, but unsafe where real money is taken. */
function liveModeFault(env: Variables): string | null {
  if (env.RATE_LIMITS === "off") return "RATE_LIMITS can be off in demo mode only";
  if (env.PUSH_STAND_INS.length > 0) return "PUSH_STAND_INS can be set in demo mode only";
  if (env.PAYFAST_PASSPHRASE === PUBLIC_PAYFAST_PASSPHRASE) {
    return "PAYFAST_PASSPHRASE is PayFast's public sandbox passphrase: set your own";
  }
  return partlySet(
    env,
    ["PAYFAST_MERCHANT_ID", "PAYFAST_MERCHANT_KEY", "PAYFAST_PASSPHRASE"],
    "for PayFast to be offered in live mode",
  );
}

/** Without the webhook's keys, a buyer's STOP would never arrive. */
function whatsappFault(env: Variables): string | null {
  return partlySet(
    env,
    ["WHATSAPP_TOKEN", "WHATSAPP_PHONE_NUMBER_ID", "WHATSAPP_APP_SECRET", "WHATSAPP_VERIFY_TOKEN"],
    "for WhatsApp updates to go out",
  );
}

function servicesFault(env: Variables): string | null {
  if (env.SHOP_ROLE !== "all" && !(env.DATABASE_URL && env.REDIS_URL)) {
    return `SHOP_ROLE=${env.SHOP_ROLE} needs DATABASE_URL and REDIS_URL, which its processes share`;
  }
  return partlySet(
    env,
    ["S3_BUCKET", "S3_ACCESS_KEY_ID", "S3_SECRET_ACCESS_KEY"],
    "for files to go to S3",
  );
}

/** The passphrase alone is enough to restore a copy that was downloaded by hand. */
function offSiteFault(env: Variables): string | null {
  const bucket = [
    "BACKUP_S3_BUCKET",
    "BACKUP_S3_ACCESS_KEY_ID",
    "BACKUP_S3_SECRET_ACCESS_KEY",
  ] as const;
  if (bucket.every((name) => !env[name])) return null;
  return partlySet(env, [...bucket, "BACKUP_PASSPHRASE"], "for off-site copies of the backups");
}

export function ownAddress({ HOST, PORT }: Variables): string {
  const host = HOST === "0.0.0.0" || HOST === "::" ? "127.0.0.1" : HOST;
  return `http://${host.includes(":") ? `[${host}]` : host}:${PORT}`;
}

/** Throws one line that names the bad setting, never its value. Blank counts as unset. */
export function parseEnvironment(raw: Record<string, string | undefined>): Environment {
  const given = Object.entries(raw).flatMap(([name, value]) =>
    value?.trim() ? [[name, value.trim()]] : [],
  );
  const parsed = variables.safeParse(Object.fromEntries(given));
  if (!parsed.success) {
    const faults = parsed.error.issues.map(({ path, message }) => `${String(path[0])} ${message}`);
    throw new Error(`${[...new Set(faults)].join("; ")}.`);
  }
  const env = parsed.data;
  const fault =
    whatsappFault(env) ??
    servicesFault(env) ??
    offSiteFault(env) ??
    (env.SHOP_MODE === "live" ? liveModeFault(env) : null);
  if (fault) throw new Error(`${fault}.`);
  return { ...env, PUBLIC_URL: env.PUBLIC_URL ?? ownAddress(env) };
}
