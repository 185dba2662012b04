/** The view that `view/` sends, and what the screen's parts share. */

/** @import {Child} from "./render.js" */

/** @typedef {"wish" | "number" | "hiding" | "word" | "puzzle"} Form */

/**
 * @typedef {object} Room
 * @property {number} id
 * @property {[number, number]} cell
 * @property {boolean} is_explored
 * @property {number[]} ways
 * @property {string[]} monsters
 * @property {string[]} has
 * @property {Form | null} mark The kind of open riddle that it holds.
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
 * @property {string} doing
 * @property {number} dodge
 * @property {boolean} is_stunned
 * @property {number | null} holds_on_until
 * @property {number} learned
 * @property {number} imagination
 * @property {string} manner
 * @property {Record<string, number>} dread_a_tick
 */

/** @typedef {{value: number, base: number, factors: [string, number][]}} Figure */
/** @typedef {Figure & {bonus: number, multiplier: number, with_gear: number}} Attribute Its `base` is bare. */

/**
 * @typedef {object} Item
 * @property {number} id
 * @property {string} name
 * @property {string} slot
 * @property {string} shape
 * @property {string} family
 * @property {string} metal
 * @property {string} gem
 * @property {string | null} style Only in revision 1, where it does less for a hero of another style.
 * @property {number} power
 * @property {Record<string, number>} bonuses By attribute.
 * @property {Record<string, number>} multiplies By attribute.
 * @property {boolean} is_cursed
 * @property {boolean} is_allotted The player has pinned it.
 * @property {number} parting
 */

/**
 * @typedef {object} Story
 * @property {string} nickname
 * @property {{name: string, effect: string}[]} traits
 * @property {{kind: string, name: string, effect: string}[]} scars
 * @property {string[]} friends
 * @property {string[]} mourned
 * @property {{depth: number, text: string}[]} history
 */

/** @typedef {{name: string, ranks: Record<string, number>, title: string, story: Story}} Departed */

/**
 * @typedef {object} Sheet
 * @property {number} id
 * @property {string} name
 * @property {[string, number][]} name_bands
 * @property {boolean} is_rainbow
 * @property {number} level
 * @property {string} title
 * @property {Story} story
 * @property {number} hit_percent
 * @property {Record<string, number>} bar
 * @property {Record<string, number>} ranks
 * @property {string} next_class
 * @property {string} style
 * @property {string} gear_style What gear must suit, to give this hero its full power.
 * @property {number} turn
 * @property {number} healing
 * @property {Record<string, Attribute>} attributes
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

/** @typedef {{choice: string, clue: string, gist: string}} Try `gist` is the clue at its shortest. */

/**
 * @typedef {object} Riddle `parts` and `prize` are a puzzle's, and what follows them is a ghost's.
 * @property {number} id
 * @property {string} kind
 * @property {boolean} is_ghost
 * @property {Form} form
 * @property {string} hint
 * @property {string} name
 * @property {string} about
 * @property {Try[]} tries
 * @property {string | null} answer
 * @property {number} next_try
 * @property {string[]} parts
 * @property {string} prize
 * @property {string} object
 * @property {string} story
 * @property {string} question
 * @property {{id: string, name: string}[]} choices
 * @property {string[]} boon If it is honoured now.
 * @property {string[] | null} later_boon Once the heroes have found the answer, if that is less.
 * @property {string[]} curse
 * @property {number} wrong_percent
 * @property {number} banish_percent
 * @property {number} leaves_on
 */

/** @typedef {{gifts: string[], prices: string[]}} Changes */
/** @typedef {Changes & {id: string, name: string, about: string, build: string, is_worn: boolean}} Relic */
/** @typedef {{worn: number, changes: string[]}} Tier */
/** @typedef {{name: string, about: string, tiers: Tier[]}} Build */

/**
 * @typedef {object} Relics
 * @property {number} slots
 * @property {boolean} has_room
 * @property {Relic[]} held
 * @property {string[]} recent Those found on this level or the last, newest first.
 * @property {{id: string, worn: number}[]} builds Each of which a relic is held.
 * @property {Changes} totals Of relics, builds, boons, curses and the house.
 */

/** @typedef {{kind: string, name: string, changes: string[], times?: number, lifts_on?: number}} Fortune */
/** @typedef {{name: string, style: string, about: string}} Card */

/**
 * @typedef {object} Courier
 * @property {string} why_not
 * @property {number} ambush_percent
 * @property {number} ticks
 * @property {number} fee
 * @property {number} most
 * @property {Record<string, number>} bounty
 * @property {boolean} takes_pinned
 * @property {{sent: number, due: number, arrives_on_retiring: boolean} | null} parcel
 */

/**
 * @typedef {object} Boss
 * @property {string} kind
 * @property {number} depth
 * @property {number} health
 * @property {number} damage
 * @property {{does: string, helps: string}[]} warnings
 * @property {string[]} relics Those held that answer it.
 */

/**
 * @typedef {object} Detour
 * @property {string} why_not
 * @property {boolean} is_ordered
 * @property {number} toll Of each store.
 * @property {number} rooms
 * @property {number} strength_percent
 * @property {number} slots
 */

/** @typedef {{boss: Boss | null, detour: Detour, leaves_in: number | null}} Stairs */

/**
 * @typedef {object} Start What is chosen, and what could be, before the first tick.
 * @property {number} hero
 * @property {string} calling
 * @property {string[]} callings
 * @property {string} relic
 * @property {Relic[]} relics
 * @property {string} house
 * @property {{id: string, name: string, about: string, changes: string[]}[]} houses
 */

/** @typedef {{kind: "class" | "house", id: string, name: string, about: string, opens_at: number}} Unlock */
/** @typedef {[string, number][]} Ladder Words, each with its power. */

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
 * @property {{adjectives: Record<string, Ladder>, metals: Ladder, gems: Record<string, string>}} ladders
 * @property {Record<string, Build>} builds
 * @property {Unlock[]} unlocks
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
 * @property {boolean} is_detour
 * @property {string} house Its name, if it is a harder one.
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
 * @property {Stairs} stairs
 * @property {Start | null} start
 * @property {{cause: string, advice: string[]} | null} post_mortem
 * @property {Departed[]} departed
 * @property {[number, string, string][]} journal
 * @property {{food: number, water: number, oil: number, rations: string}} stores
 * @property {Item[]} spare
 * @property {string[]} curios
 * @property {Relics} relics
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
