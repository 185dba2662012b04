/** What this browser remembers between runs. */

import { memoryOf } from "/static/memory.js";

/** @type {import("/static/memory.js").Memory<"muted" | "pool" | "redraft">} */
export const { recall, remember } = memoryOf("knight");
