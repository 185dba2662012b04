/** The shape of the view that `view/` sends. A tile is one number, counted along the rows. */

/** @typedef {Record<string, number>} Amounts */
/** @typedef {{amount: number, most: number, is_good: boolean, about: string}} Entry */
/** @typedef {{name: string, level: number, text: string}} Effect */
/** @typedef {{name: string, description: string, effects: Effect[]}} Design */
/** @typedef {{tile: number, kind: string, takings: number, gives: Amounts, why_not: string}} Site */
/** @typedef {{surface: string, text: string}} Prompt */
/** @typedef {{kind: string, ends: number, turns: number, target: number | null}} Step */

/**
 * @typedef {object} Wear
 * @property {number} id
 * @property {number} uses
 * @property {number} most_uses
 * @property {number | null} tile
 * @property {boolean} can_place
 * @property {boolean} can_lift
 * @property {number} ward_range A square.
 * @property {number} lure_range A diamond.
 * @property {number} smoke_range A square.
 * @property {string[]} outdone Its effects that another thing in the pack does better.
 * @property {number} catch_percent
 */
/** @typedef {Design & Wear} Thing */

/**
 * @typedef {object} Foe
 * @property {number} id
 * @property {string} kind
 * @property {number} tile
 * @property {number} health
 * @property {number} most_health
 * @property {number} damage
 * @property {number} dazed
 * @property {number} throw_damage What a throw at it would deal.
 * @property {number} burning
 * @property {number} poisoned
 * @property {number[]} marks
 * @property {string} rule
 */

/**
 * @typedef {[before: number, turns: number, warmth: number, allTurns: number, allWarmth: number,
 *   spareTurns: number, harm: number]} Route To a tile; then there and home, with the daylight that would
 *   be left and the health that the cold would take.
 */

/**
 * @typedef {object} Outside
 * @property {number} width
 * @property {number} height
 * @property {string} ground
 * @property {number[]} cabin
 * @property {number} door
 * @property {number} player
 * @property {number} sight A diamond.
 * @property {number} damage
 * @property {boolean} has_footing
 * @property {number[]} targets The tiles of foes within a throw.
 * @property {number} hearers
 * @property {Site[]} sites
 * @property {Foe[]} foes
 * @property {Record<string, Step>} steps
 * @property {number[]} places
 * @property {Record<string, Route>} routes
 */

/**
 * @typedef {object} Room
 * @property {number} width
 * @property {number} height
 * @property {number[]} door
 * @property {number[]} player
 * @property {string | null} at_hand
 * @property {string[]} ways
 * @property {Record<string, {spot: number[], about: string, suggestions: string[], idea: string}>} surfaces
 */

/**
 * @typedef {object} Ruling
 * @property {"attempt" | "refused" | "unclear" | "answered"} verdict
 * @property {string} reason
 * @property {Amounts} costs
 * @property {Amounts} gains
 * @property {Amounts} partial_gains
 * @property {Amounts} scrap
 * @property {Amounts} failure_costs
 * @property {Amounts} odds
 * @property {Design | null} makes
 * @property {string | null} takes_apart
 * @property {number} hours
 * @property {number} copies
 * @property {string[]} amendments
 * @property {Prompt | null} later
 * @property {Prompt[]} instead
 */

/**
 * @typedef {object} Tonight
 * @property {number} fuel
 * @property {number} fuel_short
 * @property {number} siege_fuel
 * @property {{walls: number, door: number, stolen: number, harm: number, is_fatal: boolean} | null} sitting_out
 * @property {number} food
 * @property {number} food_short
 * @property {number} harm
 * @property {boolean} is_fatal
 * @property {number} rot
 * @property {number} blight
 * @property {string} crop_setback
 * @property {string[]} raiders
 * @property {string} siege
 * @property {string | null} quarter
 */

/**
 * @typedef {object} Ending
 * @property {boolean} is_won
 * @property {string} title
 * @property {string[]} story
 * @property {string} cause
 * @property {{name: string, words: string, did: string} | null} saviour
 * @property {string} missed
 */

/**
 * @typedef {object} View
 * @property {number} day
 * @property {number | null} days
 * @property {number} turn
 * @property {number} day_turns
 * @property {number} turns_an_hour
 * @property {boolean} is_dark
 * @property {"inside" | "outside"} scene
 * @property {number} siege_turns
 * @property {boolean} is_stalled
 * @property {number} cold
 * @property {number} sound_walls With fewer there is a draught.
 * @property {Record<string, Entry>} ledger
 * @property {{weather: string, event: string, news: string, omen: string}} today
 * @property {Tonight} tonight
 * @property {{name: string, about: string, is_known: boolean}[]} lore
 * @property {Thing[]} things
 * @property {Room} room
 * @property {Outside} outside
 * @property {string} asking
 * @property {Prompt | null} intent
 * @property {Prompt | null} later
 * @property {Ruling | null} ruling
 * @property {number} most_letters
 * @property {string | null} judge
 * @property {Ending | null} ending
 * @property {boolean} teaches
 * @property {boolean} may_go_endless
 */

/** @typedef {(action: unknown) => Promise<boolean>} Act */

export {};
