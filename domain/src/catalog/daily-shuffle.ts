/** FNV-1a with a final mix, because ids made in one second differ only in their last letters. */
function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let at = 0; at < text.length; at++)
    value = Math.imul(value ^ text.charCodeAt(at), 0x01000193);
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  return (value ^ (value >>> 13)) >>> 0;
}

/** Starred first, each group shuffled. The order holds all `day`, so paging and Back are stable. */
export function dailyShuffle<Item extends { id: string; starred: boolean }>(
  items: Iterable<Item>,
  day: string,
): Item[] {
  return Array.from(items, (item) => ({ item, rank: hash(day + item.id) }))
    .sort((a, b) => Number(b.item.starred) - Number(a.item.starred) || a.rank - b.rank)
    .map(({ item }) => item);
}
