import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { join } from "node:path";
import { createServer as createTlsServer } from "node:tls";
import { findProgram } from "../shop/programs.ts";

const HOST = "127.0.0.2";
const ASKS_FOR_TLS = Buffer.from("0000000804d2162f", "hex");

/** Writes `<name>.crt`, which is its own authority, and `<name>.key` into `folder`. */
export async function aCertificate(folder: string, name: string) {
  const [cert, key] = [join(folder, `${name}.crt`), join(folder, `${name}.key`)];
  const args = `req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=database -addext subjectAltName=IP:${HOST}`;
  execFileSync(await findProgram("openssl"), [...args.split(" "), "-out", cert, "-keyout", key], {
    stdio: "pipe",
  });
  return { cert: readFileSync(cert), key: readFileSync(key) };
}

interface Options {
  /** Takes only TLS, and only from a client that shows this same certificate. */
  tls?: { cert: Buffer; key: Buffer };
  /** As behind a transaction pooler, a notification never reaches a client that is idle. */
  pooled?: boolean;
}

/** A PostgreSQL server as it looks from another machine: at an address that is not 127.0.0.1. */
export async function startDatabaseRelay(databaseUrl: string, { tls, pooled }: Options = {}) {
  const target = new URL(databaseUrl);
  let turnedAway = 0;

  function passOn(client: Socket, first: Buffer = Buffer.alloc(0)) {
    const database = connect({ port: Number(target.port), host: target.hostname, noDelay: true });
    database.write(first);
    client.pipe(database);
    database.on(
      "data",
      (bytes) => (pooled && bytes.toString("latin1", 0, 1) === "A") || client.write(bytes),
    );
    database.on("error", () => {}).on("close", () => client.end());
    client.on("error", () => {}).on("close", () => database.destroy());
  }

  const secure = createTlsServer({ ...tls, ca: tls?.cert, requestCert: true }, passOn);
  secure.on("tlsClientError", () => turnedAway++);
  const server = createServer({ noDelay: true }, (client) => {
    client
      .on("error", () => {})
      .once("data", (first: Buffer) => {
        if (first.equals(ASKS_FOR_TLS) !== Boolean(tls)) {
          turnedAway++;
          client.end(tls ? "" : "N");
        } else if (tls) {
          client.write("S");
          secure.emit("connection", client);
        } else passOn(client, first);
      });
  });
  await once(server.listen(0, HOST), "listening");

  const host = `${HOST}:${(server.address() as AddressInfo).port}`;
  return {
    url: Object.assign(new URL(target), { host }).href,
    /** How many connections had the wrong idea about TLS. */
    turnedAway: () => turnedAway,
    stop: () => void server.close(),
  };
}
