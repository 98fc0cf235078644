import crc32 from "crc-32";
import { Inflate } from "fflate";
import { cutShort, damaged } from "./damage.ts";
import { isShopError } from "./shop-error.ts";
import { decodeText } from "./text.ts";

export interface ZipEntry {
  path: string;
  /** The most bytes that reading it can take or give. */
  size: number;
  /** The first bytes at least, cheaply. */
  peek: () => Uint8Array;
  read: () => Uint8Array;
}

interface Packed {
  data: Uint8Array;
  checksum: number;
  method: number;
  encrypted: boolean;
}

const SIGNATURE = { entry: 0x02014b50, end: 0x06054b50, zip64Locator: 0x07064b50 };
const IN_ZIP64 = 0xffffffff;
const [STORED, DEFLATED] = [0, 8];
/** Deflate packs a thousand to one at best, so one step unpacks to 16 MB at most. */
const STEP = 16_384;
const PEEK = 2048;

/**
 * A ZIP's files, none unpacked yet. fflate only inflates here: its `unzipSync` checks no checksum,
 * and gives a file that understates its size cut short, without an error.
 */
export function* zipEntries(bytes: Uint8Array): Generator<ZipEntry> {
  try {
    yield* readDirectory(bytes);
  } catch (error) {
    throw isShopError(error) ? error : damaged("The archive's list of files is damaged.", error);
  }
}

function* readDirectory(bytes: Uint8Array): Generator<ZipEntry> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const u16 = (at: number): number => view.getUint16(at, true);
  const u32 = (at: number): number => view.getUint32(at, true);
  const u64 = (at: number): number => Number(view.getBigUint64(at, true));

  let end = bytes.length - 22;
  const earliest = Math.max(0, end - 0xffff);
  while (end >= earliest && u32(end) !== SIGNATURE.end) end--;
  if (end < earliest) throw cutShort("ZIP or 3MF");
  const zip64 = end >= 20 && u32(end - 20) === SIGNATURE.zip64Locator ? u64(end - 12) : 0;
  const count = zip64 ? u64(zip64 + 32) : u16(end + 10);

  let next = zip64 ? u64(zip64 + 48) : u32(end + 16);
  for (let left = count; left > 0; left--) {
    const at = next;
    if (u32(at) !== SIGNATURE.entry) throw new RangeError(`No entry at ${at}`);
    const nameEnd = at + 46 + u16(at + 28);
    const extraEnd = nameEnd + u16(at + 30);
    next = extraEnd + u16(at + 32);

    let extra = nameEnd;
    while (extra < extraEnd && u16(extra) !== 1) extra += 4 + u16(extra + 2);
    let wide = extra - 4;
    const field = (offset: number): number =>
      u32(at + offset) === IN_ZIP64 ? u64((wide += 8)) : u32(at + offset);
    const [size, packedSize, header] = [field(24), field(20), field(42)];
    const start = header + 30 + u16(header + 26) + u16(header + 28);
    const packed: Packed = {
      data: bytes.subarray(start, start + packedSize),
      checksum: view.getInt32(at + 16, true),
      method: u16(at + 10),
      encrypted: (u16(at + 8) & 1) === 1,
    };
    yield {
      path: decodeText(bytes.subarray(at + 46, nameEnd)).replaceAll("\\", "/"),
      size: Math.max(size, packed.data.length),
      peek: () => unpack(packed, Math.min(size, PEEK), 256),
      read: () => {
        const content = unpack(packed, size, STEP);
        if (crc32.buf(content) === packed.checksum) return content;
        throw damaged("A file in the archive is damaged.");
      },
    };
  }
}

function unpack({ data, method, encrypted }: Packed, size: number, step: number): Uint8Array {
  if (encrypted) throw damaged("The archive is locked with a password.");
  if (method === STORED) return data.subarray(0, size);
  if (method !== DEFLATED) throw damaged("The archive uses a compression other than standard ZIP.");
  const content = new Uint8Array(size);
  let filled = 0;
  const inflate = new Inflate((chunk) => {
    content.set(chunk.subarray(0, size - filled), filled);
    filled += chunk.length;
  });
  // Packed data is never much longer than what it holds, and padding would only waste time.
  const end = Math.min(data.length, size * 2 + PEEK);
  try {
    for (let at = 0; at < end && filled < size; at += step) {
      inflate.push(data.subarray(at, at + step), at + step >= data.length);
    }
  } catch (error) {
    throw damaged("A file in the archive is damaged.", error);
  }
  return content;
}
