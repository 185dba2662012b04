/** What this browser remembers between runs. */

import { memoryOf } from "/static/kit.js";

/** @type {import("/static/types.js").Memory<"pool" | "redraft" | "bounces">} */
export const { recall, remember } = memoryOf("knight");
