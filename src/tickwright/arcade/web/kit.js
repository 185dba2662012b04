/** All that a plug-in's view imports from the shell. Its types are in `types.js`. */

export { followAppearance, palette, textScale } from "./appearance/current.js";
export { startRun, startSequel } from "./shell/api.js";
export { button, capital, counted, el, fill, isPageKey, prefersCalm, svg } from "./shell/dom.js";
export { memoryOf } from "./shell/memory.js";
export { openDialog, toast } from "./shell/notices.js";
