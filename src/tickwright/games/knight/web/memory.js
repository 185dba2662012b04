/** What this browser remembers between runs. */

import { memoryOf } from "/static/kit.js";

/** @type {import("/static/types.js").Memory<"pool" | "redraft">} */
export const { recall, remember } = memoryOf("knight");
