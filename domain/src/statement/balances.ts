/** A line's signed amount and the balance beside it, in cents, where it has them. */
export interface Figures {
  cents: number | null;
  balance: number | null;
}

export interface BalanceMoves {
  /** For each line, how far the balance moved with it. */
  moves: (number | null)[];
  /** How many lines moved it by their own amount. */
  agreeing: number;
  /** How many of those moved it the way that their sign says. */
  signed: number;
}

function movesFrom(lines: Figures[], before: -1 | 1): BalanceMoves {
  const moves = lines.map(({ balance }, at) => {
    const earlier = lines[at + before]?.balance ?? null;
    return balance === null || earlier === null ? null : balance - earlier;
  });
  const count = (sign: number): number =>
    lines.filter(({ cents }, at) => cents && moves[at] === sign * cents).length;
  return { moves, agreeing: count(1) + count(-1), signed: count(1) };
}

/** Follows the running balance, in a statement that has its oldest or its newest line first. */
export function balanceMoves(lines: Figures[]): BalanceMoves {
  const [down, up] = [movesFrom(lines, -1), movesFrom(lines, 1)];
  return (up.agreeing - down.agreeing || up.signed - down.signed) > 0 ? up : down;
}
