import { lookup } from "node:dns/promises";
import { BlockList, isIP } from "node:net";

const family = (address: string): "ipv4" | "ipv6" => (isIP(address) === 6 ? "ipv6" : "ipv4");

function isAmong(address: string, ranges: string[]): boolean {
  const list = new BlockList();
  for (const range of ranges) {
    const [start = "", bits] = range.split("/");
    if (bits) list.addSubnet(start, Number(bits), family(start));
    else list.addAddress(start, family(start));
  }
  return isIP(address) !== 0 && list.check(address, family(address));
}

/** A host that cannot be looked up matches nothing. PayFast sends a refused notice again. */
async function addressesOf(host: string): Promise<string[]> {
  const found = await lookup(host, { all: true }).catch(() => []);
  return found.map(({ address }) => address);
}

/** `sources` are addresses, ranges and host names. The hosts are looked up only if need be. */
export async function isAllowedSource(address: string, sources: string[]): Promise<boolean> {
  const ranges = sources.filter((source) => isIP(source.split("/")[0] ?? "") !== 0);
  if (isAmong(address, ranges)) return true;
  const hosts = sources.filter((source) => !ranges.includes(source));
  return isAmong(address, (await Promise.all(hosts.map(addressesOf))).flat());
}
