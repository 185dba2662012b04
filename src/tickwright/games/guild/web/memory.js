/** What this browser remembers between runs. */

import { memoryOf } from "/static/kit.js";

/** @type {import("/static/types.js").Memory<"layout" | "pauses" | "flat" | "lesson">} */
export const { recall, remember } = memoryOf("guild");
