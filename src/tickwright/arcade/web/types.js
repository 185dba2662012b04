/** What the server sends, and what the shell and a game's `main.js` ask of each other. */

/**
 * @typedef {object} GameInfo
 * @property {string} id
 * @property {string} title
 * @property {string} feeling
 * @property {"turns" | "realtime" | "ticks"} clock
 * @property {number} tick_ms With a `ticks` clock, how long one lasts at normal speed.
 * @property {string} default_preset
 * @property {string[]} presets
 * @property {{name: string, about: string, all_seeing: boolean}[]} bots
 * @property {"untested" | "fun-proven" | "shelved"} verdict Of its fun test.
 * @property {boolean} has_view Without one of its own, it gets the general view.
 * @property {boolean} has_cover
 * @property {number} warm The share of its one-time compiling that is done.
 * @property {boolean} is_waiting Another process is compiling it.
 * @property {boolean} [can_play_early] A run can be played already, though not watched.
 * @property {string | null} error
 */

/** @typedef {{id: string, package: string, problem: string}} Breakage A game that cannot be loaded. */

/**
 * @typedef {object} RunInfo
 * @property {string} id
 * @property {string} game
 * @property {string | null} preset
 * @property {string | null} bot
 * @property {boolean} ranked
 * @property {string | null} day Set in a daily run.
 * @property {boolean} mine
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
/** @typedef {{name: string, gave_way: boolean}} Judge The chosen one, and whether it failed to give the last answer. */
/** @typedef {{judge: string, waited: number, limit: number}} Waiting In seconds. */
/** @typedef {"open" | "lost" | "replaced" | "idle" | "gone"} LinkState */

/**
 * @typedef {object} Listener What a live run tells its page.
 * @property {(run: RunInfo) => void} describe Called before the views that go with it.
 * @property {(view: unknown, events: GameEvent[], stepMs: number) => void} show
 * @property {(reason: string) => void} refused
 * @property {(judge: Judge, waiting: Waiting | null) => void} judging Called only in a judged game.
 * @property {(link: LinkState, reason?: string) => void} link
 */

/**
 * @typedef {object} Host What the shell does for a game.
 * @property {boolean} watching True in the replay viewer, where nothing can be sent.
 * @property {(action: unknown) => Promise<boolean>} act Resolves, once answered, to whether it was taken.
 *   In a judged game it resolves after the view with the judge's answer has been shown.
 *   In real time it is stamped with `now()` and sent at once, even while others are unanswered, and it
 *   resolves after its reply's view has been shown.
 * @property {() => number} now In real time, the game time in ms. It stands still while the run is paused
 *   or waits for a press. In the viewer it is the playhead. A turn-based game gets 0.
 * @property {() => boolean} paused The shell pauses a real-time run, and covers the game while it is paused.
 *   In the viewer, whether playback is stopped.
 * @property {(isPaused: boolean) => void} setPaused With a `ticks` clock, which starts paused. It covers nothing,
 *   and actions are still taken.
 * @property {() => RunInfo} run
 * @property {(label: string, icon: string, press: () => void) => HTMLButtonElement} addTool Adds a button to the top bar.
 */

/**
 * @typedef {object} Screen What a game's `mount(root, host)` gives back.
 * @property {(view: any, events: GameEvent[], stepMs: number) => void} show
 *   Draw a view. `stepMs` is how long the change from the last one may take: 0 after a jump.
 *   In real time it is called as each frame's time comes and for each reply, and no event is given twice.
 * @property {() => {element: Element, matrix: DOMMatrix}} [board]
 *   The board as it lies now. `matrix` takes a place on it, in units of about a square, to pixels in the window.
 *   With it, a recorded cursor finds the same square in a window of any size.
 * @property {(action: any) => {x: number, y: number} | null} [placeOf]
 *   The middle of the square that an action names, if any, in `board`'s units. A turning point is ringed there.
 * @property {(action: any, view: any) => string} [wordsFor] An action in a player's words, for a turning point.
 * @property {() => Child} [whilePaused] In real time, what may be read on the cover that hides the board.
 */

/** @typedef {Record<string, (synth: import("./shell/synth.js").Synth, count: number) => void>} Sounds What `Sound` takes. */
/** @typedef {import("./shell/dom.js").Child} Child What `el`, `svg` and `fill` take. */
/** @typedef {import("./appearance/current.js").ColourName} ColourName A key of `palette()`. */
/** @typedef {typeof import("./vendor/preact.js")} Preact What `loadPreact` gives. */
/** @typedef {import("./vendor/preact.js").VNode<any>} VNode */
/**
 * @template {string} Name
 * @typedef {import("./shell/memory.js").Memory<Name>} Memory What `memoryOf` gives, held to certain names.
 */

export {};
