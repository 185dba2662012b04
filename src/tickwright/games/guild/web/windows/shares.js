/** Ways of changing a priority bar that keep its length. */

/** @typedef {[string, number][]} Shares Each class with its notches, from left to right. */

/** @param {Shares} shares */
const total = (shares) => shares.reduce((sum, [, notches]) => sum + notches, 0);

/** @type {(shares: Shares, divider: number) => number} How many notches lie to a divider's left. */
export const edgeOf = (shares, divider) => total(shares.slice(0, divider + 1));

/**
 * Move a divider. It pushes those that it meets, and every class keeps a notch.
 * @param {Shares} shares
 * @param {number} divider
 * @param {number} to
 * @returns {Shares}
 */
export function divided(shares, divider, to) {
  const edge = Math.max(divider + 1, Math.min(to, total(shares) - (shares.length - 1 - divider)));
  const edges = shares.map((_, at) =>
    (at < divider ? Math.min : Math.max)(edgeOf(shares, at), edge + at - divider),
  );
  edges[divider] = edge;
  return shares.map(([name], at) => [name, edges[at] - (edges[at - 1] ?? 0)]);
}

/**
 * Add a class with an even share, taken from the largest; or remove one, and deal its notches round.
 * @param {Shares} shares
 * @param {string} name
 * @returns {Shares}
 */
export function toggled(shares, name) {
  /** @type {Shares} */
  const others = shares.filter(([each]) => each !== name).map((share) => [...share]);
  const freed = total(shares) - total(others);
  for (let notch = 0; notch < freed; notch++) others[notch % others.length][1]++;
  if (freed) return others;
  const share = Math.floor(total(shares) / (shares.length + 1));
  for (let notch = 0; notch < share; notch++) others.reduce((a, b) => (b[1] > a[1] ? b : a))[1]--;
  return [...others, [name, share]];
}
