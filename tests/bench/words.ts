const WORDS = `
  acacia amber anchor antelope baobab basket beacon bracket bridge button cable candle castle
  cheetah clamp clock coaster comet copper coral cradle crane crystal desert dolphin dragon drawer
  eagle elephant engine falcon feather forest frame garden gecko giraffe glacier handle harbour
  helmet holder island jackal kettle ladder lantern leopard lizard magnet marble meadow meerkat
  mirror mountain ocean orbit organiser ostrich pencil penguin planet planter protea puzzle rabbit
  rhino river rocket saddle shelf spiral springbok summit thunder tortoise tower valley whistle zebra
`
  .trim()
  .split(/\s+/);

const SYLLABLES = "ba de fi go ku la me ni po ru sa te vi wo zu".split(" ");

/** Gives the same numbers from 0 up to 1 in every run. */
export function seededRandom(seed: number): () => number {
  let state = seed + 1;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

export function pick<Item>(items: readonly Item[], random: () => number): Item {
  return items[Math.floor(random() * items.length)];
}

/** Common words, so that a search fills its page, and three rare ones, so that the vocabulary grows. */
export function productText(random: () => number): { title: string; description: string } {
  const some = (count: number, from: string[]) =>
    Array.from({ length: count }, () => pick(from, random));
  const rare = () => some(4, SYLLABLES).join("");
  return {
    title: [rare(), ...some(2, WORDS)].join(" "),
    description: [...some(40, WORDS), rare(), rare()].join(" "),
  };
}

let searches = 0;

/** Two words in a pairing that has not been asked before. Every fourth search has a typo. */
export function newSearch(): string {
  const at = searches++;
  const first = WORDS[at % WORDS.length];
  const second = WORDS[(at + 1 + Math.floor(at / WORDS.length)) % WORDS.length];
  return `${first}+${at % 4 === 3 ? `${second}x` : second}`;
}
