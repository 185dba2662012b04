/** All that a game's screen imports from the shell. Its types are in `types.js`. */

export { blend, followAppearance, isLight, palette, textScale } from "./appearance/current.js";
export {
  continueGame,
  listRuns,
  loadRules,
  pageOf,
  replayPageOf,
  startRun,
  startSequel,
  watchAlternative,
} from "./shell/api.js";
export { loadCanvasFont, loadPreact, loadTwemoji, twemojiCredit } from "./shell/assets.js";
export { dialField } from "./shell/dial-field.js";
export {
  button,
  capital,
  counted,
  el,
  fill,
  icon,
  isPageKey,
  isTouch,
  prefersCalm,
  svg,
} from "./shell/dom.js";
export { minutes, whole } from "./shell/figures.js";
export { copyLink } from "./shell/links.js";
export { memoryOf } from "./shell/memory.js";
export { openDialog, toast } from "./shell/notices.js";
export { copyReplayLink } from "./shell/replays.js";
export { Sound } from "./shell/sound.js";
