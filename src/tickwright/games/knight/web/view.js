/** What `view/` sends, and the squares that it speaks of. */

/**
 * @typedef {object} Piece Only a foe has the fields from `full` on.
 * @property {number} id
 * @property {"pawn" | "carrier" | "king" | "decoy" | "skull" | "ally" | "pony"} kind
 * @property {number} square
 * @property {number} health
 * @property {number} [full]
 * @property {string} [colour]
 * @property {string} [special] The item that marked it.
 * @property {string} [cargo] An item, or "life".
 * @property {boolean} [is_staggered]
 * @property {boolean} [is_frozen]
 * @property {boolean} [is_slimy]
 * @property {boolean} [is_fast]
 * @property {boolean} [is_leaving]
 * @property {number} [costs] The lives that its escape takes.
 * @property {boolean} [would_fall]
 * @property {number | null} [seen_on] The square that it has just left, and can still be hit on.
 * @property {"capture" | "strike" | "intercept" | "hold" | "route" | "claimed" | "none"} [verdict]
 * @property {number[]} [route]
 */

/**
 * @typedef {object} Knight
 * @property {number} square
 * @property {string} form
 * @property {number} form_moves
 * @property {number} bounce_ms
 * @property {number} bounce_until
 * @property {boolean} is_dozing
 * @property {boolean} is_buffered A press waits for the bounce to end.
 * @property {number | null} far The other end of a strike in flight.
 * @property {boolean} is_outbound
 * @property {number} grace_until
 * @property {[number, number][]} chances The first and last moments at which a strike would bounce.
 * @property {[number, number][]} rally In revision 1, those at which the pawn above can be struck.
 */

/** @typedef {{id: string, name: string, icon: string, text: string, tags: string[], keywords: string[]}} Card */
/** @typedef {{id: string, charge: [number, number] | null, stock: number | null, watching: number | null, fired: number}} Held */
/** @typedef {{archetype: string, action: string, items: string[], links: {item: string, picked: string, by: string}[]}} Offer */
/** @typedef {{number: number, mood: string, difficulty: number, beats: number, rest: number, beat_ms: number, gap_ms: number, menu: number[]}} Chunk */
/**
 * @typedef {object} Draft
 * @property {number} fewest
 * @property {number} most
 * @property {string[]} pool
 * @property {number} rounds
 * @property {string[]} bundles The archetypes picked so far.
 * @property {Offer[]} pack
 * @property {{colour: string, chunk: number}[]} colours
 * @property {Record<string, {emblem: string, idea: string}>} archetypes
 * @property {Record<string, string[]>} ready_made
 */
/** @typedef {[to: number, across: number, down: number]} Move */
/** @typedef {{x: number, y: number}} Point In squares, from the board's top left corner. */

/**
 * @typedef {object} View
 * @property {number} now
 * @property {"ready" | "playing" | "won" | "over"} phase
 * @property {{moves_a_beat: number, made: number} | null} turns
 * @property {number} runs
 * @property {number} best
 * @property {boolean} is_record
 * @property {{tier: string, next: {tier: string, score: number} | null}} mastery
 * @property {number} score
 * @property {number} lives
 * @property {number} most_lives
 * @property {number} captured
 * @property {number} duration_ms
 * @property {boolean} has_won
 * @property {{cause: string, text: string} | null} ending
 * @property {Knight} knight
 * @property {{number: number, last: number, next: number}} beat
 * @property {(Chunk & {beat: number}) | null} chunk
 * @property {Chunk[]} chunks
 * @property {number} bounces
 * @property {{bounces: number} | null} practice
 * @property {boolean} is_drafted
 * @property {boolean} has_tools Whether the rules take a designer's actions.
 * @property {Record<string, number | boolean>} edits
 * @property {string} king_text
 * @property {number} king_phase
 * @property {{name: string, text: string}[]} king_phases
 * @property {number | null} king_in
 * @property {{count: number, size: number, left: number}} tray
 * @property {{count: number, until: number, best: number}} combo
 * @property {boolean} both_colours
 * @property {Piece[]} pieces
 * @property {{item: string, look: string, square: number, beats: number}[]} spots
 * @property {{item: string, id: number}[]} flights
 * @property {Held[]} items
 * @property {Move[][]} moves From each square, on an empty board.
 * @property {string[] | null} open_moves For a form that can be blocked, a hexadecimal mask over each of those lists.
 * @property {Record<string, Card>} cards
 * @property {Record<string, string>} keywords
 * @property {Record<string, string>} colours
 * @property {Draft | null} draft
 */

export const SIDE = 8;
const LIFE = "life";

/** @param {number} square */
export const columnOf = (square) => square % SIDE;

/** @param {number} square */
export const rowOf = (square) => Math.floor(square / SIDE);

/** @param {number} square */
export const centreOf = (square) => ({ x: columnOf(square) + 0.5, y: rowOf(square) + 0.5 });

/** @param {Point} point */
export function squareAt({ x, y }) {
  return Math.min(x, y) < 0 || Math.max(x, y) >= SIDE ? null : Math.floor(y) * SIDE + Math.floor(x);
}

/**
 * @param {View} view
 * @param {number | null} square
 */
export const pieceOn = (view, square) => view.pieces.find((piece) => piece.square === square);

/**
 * What a press on a square would meet: the piece there, or the pawn that has only just left it.
 * @param {View} view
 * @param {number | null} square
 * @param {number} now
 */
export function targetOn(view, square, now) {
  const hasGrace = square !== null && now <= view.knight.grace_until;
  return (
    pieceOn(view, square) ?? (hasGrace ? view.pieces.find(({ seen_on }) => seen_on === square) : undefined)
  );
}

/**
 * A tank that the knight could bounce off, while it blocks a pawn.
 * @param {View} view
 */
export const tankToBounceOff = ({ knight, pieces }) =>
  knight.chances.length ? pieces.find(({ verdict }) => verdict === "strike") : undefined;

/** @param {View} view */
export const hasKing = ({ pieces }) => pieces.some(({ kind }) => kind === "king");

/**
 * @param {View} view
 * @param {number} square
 */
export function movesFrom({ moves, open_moves }, square) {
  if (!open_moves) return moves[square];
  const bits = BigInt(`0x${open_moves[square]}`).toString(2);
  return moves[square].filter((_, index) => bits.at(-1 - index) === "1");
}

/** @param {Piece | undefined} piece */
export const isFoe = (piece) => piece?.verdict !== undefined;

/**
 * @param {View} view
 * @param {string} item Or a rescue's life.
 */
export const iconOf = (view, item) => view.cards[item]?.icon ?? (item === LIFE ? "💖" : "🎁");
