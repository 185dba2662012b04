/** What this browser remembers between runs. */

import { memoryOf } from "/static/shell/memory.js";

/** @type {import("/static/shell/memory.js").Memory<"muted" | "pool" | "redraft">} */
export const { recall, remember } = memoryOf("knight");
