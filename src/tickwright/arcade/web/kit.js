/** All that a plug-in's view imports from the shell. Its types are in `types.js`. */

export { startRun, startSequel } from "./api.js";
export { followAppearance, palette, textScale } from "./appearance/current.js";
export { button, capital, counted, el, fill, isPageKey, prefersCalm, svg } from "./dom.js";
export { memoryOf } from "./memory.js";
export { openDialog, toast } from "./notices.js";
