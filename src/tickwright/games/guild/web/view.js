/** The view that `view/` sends, and what the screen's parts share. */

/** @import {Child} from "./render.js" */

/**
 * @typedef {object} Room
 * @property {number} id
 * @property {[number, number]} cell
 * @property {boolean} is_explored
 * @property {number[]} ways
 * @property {string[]} monsters
 * @property {string[]} has
 */

/**
 * @typedef {object} Lock
 * @property {number} id
 * @property {[number, number] | null} door
 * @property {number | null} key_room
 * @property {boolean} has_key
 * @property {boolean} is_open
 * @property {number[]} trail
 */

/**
 * @typedef {object} Hero How one is at this moment.
 * @property {number} id
 * @property {number} band
 * @property {number} room
 * @property {"well" | "panicked" | "fallen"} status
 * @property {number} health
 * @property {number} target
 * @property {number} dread
 * @property {number} resolve
 * @property {number} pride
 * @property {number} confidence
 * @property {number} fed
 * @property {number} watered
 * @property {number} lamp
 * @property {number} dodge
 * @property {boolean} is_stunned
 * @property {number | null} holds_on_until
 * @property {number} learned
 * @property {number} imagination
 * @property {string} manner
 * @property {Record<string, number>} dread_a_tick
 */

/** @typedef {{value: number, base: number, factors: [string, number][]}} Figure */

/**
 * @typedef {object} Item
 * @property {number} id
 * @property {string} name
 * @property {string} slot
 * @property {string | null} style
 * @property {string} attribute
 * @property {number} power
 * @property {boolean} is_cursed
 * @property {boolean} is_allotted
 * @property {number} parting
 */

/**
 * @typedef {object} Sheet
 * @property {number} id
 * @property {string} name
 * @property {[string, number][]} name_bands
 * @property {boolean} is_rainbow
 * @property {number} level
 * @property {Record<string, number>} bar
 * @property {Record<string, number>} ranks
 * @property {string} next_class
 * @property {string} style
 * @property {string} gear_style What gear must suit, to give this hero its full power.
 * @property {number} turn
 * @property {number} healing
 * @property {Record<string, Figure>} attributes
 * @property {Figure} health
 * @property {Figure} speed
 * @property {Figure} damage
 * @property {string[]} needs
 * @property {Record<string, Item>} gear
 */

/**
 * @typedef {object} Monster
 * @property {number} id
 * @property {string} kind
 * @property {number} health
 * @property {number} most_health
 * @property {number} damage
 * @property {number} dodge
 * @property {boolean} is_stunned
 */

/** @typedef {{room: number, began: number, call: number, monsters: Monster[]}} Battle */

/**
 * @typedef {object} Riddle `parts` and `prize` are a puzzle's, and what follows them is a ghost's.
 * @property {number} id
 * @property {string} kind
 * @property {boolean} is_ghost
 * @property {string} name
 * @property {string} about
 * @property {{choice: string, clue: string}[]} tries
 * @property {string | null} answer
 * @property {number} next_try
 * @property {string[]} parts
 * @property {string} prize
 * @property {string} object
 * @property {string[]} boon
 * @property {string[]} curse
 * @property {number} wrong_percent
 * @property {number} banish_percent
 * @property {number} leaves_on
 */

/** @typedef {{id: string, name: string, about: string, gifts: string[], prices: string[], is_worn: boolean}} Relic */
/** @typedef {{name: string, changes: string[], times?: number, lifts_on?: number}} Fortune */
/** @typedef {{name: string, style: string, about: string}} Card */

/**
 * @typedef {object} Courier
 * @property {string} why_not
 * @property {number} ambush_percent
 * @property {number} ticks
 * @property {number} fee
 * @property {number} most
 * @property {Record<string, number>} bounty
 * @property {{sent: number, due: number} | null} parcel
 */

/**
 * @typedef {object} Manual
 * @property {number} levels
 * @property {Record<string, string>} openings
 * @property {number} notches
 * @property {number} walk_ticks
 * @property {number} edge
 * @property {number} high_from
 * @property {number} set_point
 * @property {number} comfort
 * @property {number} most_stores
 * @property {string[]} rations
 * @property {Record<string, string>} manners
 * @property {string[]} slots
 * @property {{adjectives: string[], metals: string[], gems: Record<string, string>}} ladders
 * @property {Record<string, Card & {grows: Record<string, number>}>} classes
 * @property {Record<string, Card & {is_boss: boolean, knacks: string[]}>} monsters
 * @property {Record<string, {name: string, leanings: string[]}>} wishes
 * @property {string[]} collectable
 * @property {Record<string, string>} relic_ids By name.
 * @property {Record<string, {name: string, about: string}>} badges
 */

/**
 * @typedef {object} View
 * @property {number} time
 * @property {number} depth
 * @property {string} ending
 * @property {boolean} has_won
 * @property {boolean} teaches
 * @property {string[]} opened
 * @property {Manual} manual
 * @property {string[]} classes
 * @property {Room[]} rooms
 * @property {Lock[]} locks
 * @property {{home: Record<string, number>, run: number[]}} trails
 * @property {Battle[]} battles
 * @property {Hero[]} heroes
 * @property {Sheet[]} sheets In the order of `heroes`.
 * @property {Record<string, [number, string][]>} reasons
 * @property {Riddle[]} riddles
 * @property {{window: string, page: string, text: string, key: string}[]} waiting
 * @property {[number, string, string][]} journal
 * @property {{food: number, water: number, oil: number, rations: string}} stores
 * @property {Item[]} spare
 * @property {string[]} curios
 * @property {{slots: number, has_room: boolean, held: Relic[]}} relics
 * @property {{boons: Fortune[], curses: Fortune[]}} fortunes
 * @property {Courier} courier
 * @property {string[]} collection
 * @property {string[]} badges
 * @property {Record<string, number>} tally
 */

/**
 * @typedef {object} Ui
 * @property {View} view
 * @property {boolean} isLocked In the viewer, and once the game is over.
 * @property {number} heroId The hero whom the player has picked.
 * @property {Record<string, string>} pages The page at which each window is open.
 * @property {(action: object) => Promise<boolean>} act
 * @property {() => void} redraw After a change that is not in the view.
 * @property {(window: string, page?: string) => void} open
 */

/**
 * @typedef {object} Pane What a window shows.
 * @property {string} id
 * @property {string} title
 * @property {string} art
 * @property {(view: View) => boolean} [isOffered]
 * @property {(ui: Ui) => unknown[]} reads It is drawn again only when one of these has changed.
 * @property {(ui: Ui) => Child} draw
 */

export {};
