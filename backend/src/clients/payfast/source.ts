import { lookup } from "node:dns/promises";
import { BlockList, isIP } from "node:net";

/** PayFast's hosts and its published ranges differ, and notices have come from both. */
const PAYFAST_SENDERS = [
  ...["www", "w1w", "w2w", "ips", "api", "sandbox"].map((name) => `${name}.payfast.co.za`),
  "197.97.145.144/28",
  "41.74.179.192/27",
  "102.216.36.0/28",
  "102.216.36.128/28",
  "144.126.193.139",
  "13.245.74.88",
  // 3.163.232.237 to 3.163.252.237. The addresses between them are other people's.
  ...Array.from({ length: 21 }, (_, step) => `3.163.${232 + step}.237`),
];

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

/** `named` are addresses, ranges, host names and `payfast`. Hosts are looked up only if need be. */
export async function isAllowedSource(address: string, named: string[]): Promise<boolean> {
  const sources = named.flatMap((name) => (/^payfast$/i.test(name) ? PAYFAST_SENDERS : name));
  const ranges = sources.filter((source) => isIP(source.split("/")[0] ?? "") !== 0);
  if (isAmong(address, ranges)) return true;
  const hosts = sources.filter((source) => !ranges.includes(source));
  return isAmong(address, (await Promise.all(hosts.map(addressesOf))).flat());
}
