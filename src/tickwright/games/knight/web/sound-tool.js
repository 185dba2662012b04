/** The top bar's switch for sound. */

import { icon } from "/static/kit.js";

/**
 * @param {import("/static/types.js").Host} host
 * @param {import("./sound.js").Sound} sound
 * @returns {() => void} Throws the switch.
 */
export function addSoundTool(host, sound) {
  function show() {
    const tool = document.querySelector('.tool[aria-label="Sound"]');
    tool?.setAttribute("aria-pressed", String(!sound.isMuted));
    tool?.querySelector(".icon")?.replaceWith(icon(sound.isMuted ? "volume-x" : "volume-2"));
  }
  function toggle() {
    sound.toggle();
    show();
  }
  host.addTool("Sound", "volume-2", toggle);
  show();
  return toggle;
}
