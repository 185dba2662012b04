/** What this browser remembers between runs. */

import { memoryOf } from "/static/shell/memory.js";

/** @type {import("/static/shell/memory.js").Memory<"layout" | "pauses" | "flat" | "lesson">} */
export const { recall, remember } = memoryOf("guild");
