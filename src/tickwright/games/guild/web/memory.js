/** What this browser remembers between runs. */

import { memoryOf } from "/static/memory.js";

/** @type {import("/static/memory.js").Memory<"layout" | "pauses" | "flat" | "lesson">} */
export const { recall, remember } = memoryOf("guild");
