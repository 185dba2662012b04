/** What the server sends, and what the shell and a game's `main.js` ask of each other. */

/**
 * @typedef {object} GameInfo
 * @property {string} id
 * @property {string} title
 * @property {string} feeling
 * @property {string} default_preset
 * @property {string[]} presets
 * @property {{name: string, about: string, all_seeing: boolean}[]} bots
 * @property {number} warm The share of its one-time compiling that is done.
 * @property {string | null} error
 */

/**
 * @typedef {object} RunInfo
 * @property {string} id
 * @property {string} game
 * @property {string | null} preset
 * @property {string | null} bot
 * @property {boolean} ranked
 * @property {"player" | "bot" | "file"} origin
 * @property {boolean} over
 * @property {number} inputs
 * @property {string | null} parent
 * @property {string | null} child
 * @property {boolean} has_sequel
 * @property {string | null} seed
 * @property {({title: string, line: string} & Record<string, any>) | null} summary
 * @property {string} touched
 */

/** @typedef {{t: number, type: string, text: string} & Record<string, any>} GameEvent */

/**
 * @typedef {object} Host What the shell does for a game.
 * @property {boolean} watching True in the replay viewer, where nothing can be sent.
 * @property {(action: unknown) => Promise<boolean>} act Resolves, once answered, to whether it was taken.
 * @property {() => RunInfo} run
 * @property {(label: string, icon: string, press: () => void) => void} addTool Adds a button to the top bar.
 */

/**
 * @typedef {object} Screen What a game's `mount(root, host)` gives back.
 * @property {(view: any, events: GameEvent[], stepMs: number) => void} show
 *   Draw a view. `stepMs` is how long the change from the last one may take: 0 after a jump.
 */

export {};
