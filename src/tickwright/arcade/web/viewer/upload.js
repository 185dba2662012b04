/** The launcher's way to watch a replay file: choose one, or drop one anywhere on the page. */

import { call, pageOf } from "../shell/api.js";
import { button, el, fill, icon } from "../shell/dom.js";
import { LIMITS } from "../shell/limits.js";
import { messageOf } from "../shell/notices.js";

export function uploadControl() {
  const picker = el("input", { type: "file", accept: ".json,application/json", hidden: true });
  const choose = button([icon("upload"), "Watch a replay file"], () => picker.click());
  const status = el(
    "p",
    { class: "hint", role: "status" },
    "Or drop one here. It is checked, and never ranked.",
  );
  const element = el("section", { class: "upload", "aria-label": "Replay files" }, choose, status, picker);

  /**
   * @param {string} words
   * @param {string} tone
   */
  function say(words, tone) {
    fill(status, words).className = tone;
    element.scrollIntoView({ block: "nearest" });
  }

  /** @param {File[]} files */
  async function upload([file, another]) {
    if (!file || choose.disabled) return;
    if (another) return say("Drop one replay at a time.", "problem");
    if (file.size > LIMITS.replay_mib * 2 ** 20)
      return say(`${file.name}: is larger than the limit of ${LIMITS.replay_mib} MiB.`, "problem");
    choose.disabled = true;
    say(`Checking ${file.name}…`, "hint");
    try {
      location.assign(pageOf(await call("replays", file)));
    } catch (problem) {
      say(`${file.name}: ${messageOf(problem).replace(/^replay: /, "")}`, "problem");
    }
    choose.disabled = false;
  }

  picker.onchange = () => {
    upload([...(picker.files ?? [])]);
    picker.value = "";
  };
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      element.classList.toggle("inviting", type === "dragover");
      if (type === "drop") upload([...event.dataTransfer.files]);
    });
  }
  return element;
}
