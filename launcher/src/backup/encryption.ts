// The age format with a passphrase (age-encryption.org/v1), which `age --decrypt` also opens.
import { createReadStream, createWriteStream, statSync } from "node:fs";
import { dirname } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { ReadableStream } from "node:stream/web";
import { Decrypter, Encrypter } from "age-encryption";
import { codeOf, messageOf, Refusal } from "../../bootstrap/report.mjs";
import { stopping } from "../../bootstrap/stop.mjs";
import { damaged } from "./archive.ts";
import { whileThereIsRoom } from "./room.ts";

export const ENCRYPTED = ".age";

export async function encrypt(
  file: string,
  passphrase: string,
): Promise<{ body: Readable; bytes: number }> {
  const encrypter = new Encrypter();
  encrypter.setPassphrase(passphrase);
  const { size } = statSync(file);
  // Unlike Readable.toWeb, `from` reads no further ahead than it is asked to.
  const plain = ReadableStream.from<Uint8Array>(createReadStream(file, { signal: stopping }));
  const sealed = await encrypter.encrypt(plain);
  return { body: Readable.from(sealed, { objectMode: false }), bytes: sealed.size(size) };
}

/** A line that breaks must not be taken for a damaged copy. */
async function* chunksOf(source: Readable, title: string): AsyncGenerator<Uint8Array> {
  try {
    yield* source;
  } catch (cause) {
    throw new Refusal(`${title} could not be read to its end: ${messageOf(cause)}.`, { cause });
  }
}

/** Every 64 kB is authenticated, and so is the end: a changed or shortened file is refused. */
export async function decrypt(
  source: Readable,
  toFile: string,
  { title, passphrase }: { title: string; passphrase: string },
): Promise<void> {
  const decrypter = new Decrypter();
  decrypter.addPassphrase(passphrase);
  try {
    await pipeline(
      await decrypter.decrypt(ReadableStream.from(chunksOf(source, title))),
      whileThereIsRoom(dirname(toFile)),
      createWriteStream(toFile, { mode: 0o600 }),
      { signal: stopping },
    );
  } catch (cause) {
    // The library's own errors are the ones with no code.
    if (cause instanceof Refusal || codeOf(cause)) throw cause;
    if (!messageOf(cause).startsWith("no identity matched")) throw damaged(title, cause);
    throw new Refusal(`BACKUP_PASSPHRASE is not the one that ${title} was encrypted with.`, {
      cause,
    });
  } finally {
    source.destroy();
  }
}
