/** The Appearance dialog. */

import { button, counted, el } from "../shell/dom.js";
import { openDialog } from "../shell/notices.js";
import { choose, chosen, SIZES, THEMES, USUAL } from "./choice.js";
import { followAppearance } from "./current.js";
import { Editor } from "./editor.js";

/** @param {[id: string, name: string]} theme */
function themeCard([id, name]) {
  const onchange = () => choose({ theme: id, colours: null });
  return el(
    "label",
    { class: "theme", "data-theme": id },
    el("input", { type: "radio", name: "theme", value: id, onchange }),
    name,
    el("span", { class: "dabs" }, el("i"), el("i"), el("i")),
  );
}

/** @param {number} size */
function sizeChip(size) {
  const input = el("input", { type: "radio", name: "size", value: size, onchange: () => choose({ size }) });
  return el("label", { class: "size" }, input, `${size}%`);
}

export function openAppearance() {
  const editor = new Editor();
  const dialog = openDialog(
    "Appearance",
    el("fieldset", { class: "sizes" }, el("legend", { class: "label" }, "Text size"), SIZES.map(sizeChip)),
    el(
      "fieldset",
      { class: "themes" },
      el("legend", { class: "label" }, "Theme"),
      Object.entries(THEMES).map(themeCard),
    ),
    el("h3", {}, "Your own colours"),
    editor.parts,
  );
  const tally = button("", () => dialog.querySelector(".warnings")?.scrollIntoView(), {
    class: "tool warning-count",
  });
  const resetColours = button("Reset colours", () => choose({ colours: null }));
  const resetAll = button("Reset all", () => choose(USUAL));
  dialog.classList.add("appearance");
  dialog.append(el("div", { class: "resets" }, tally, resetColours, resetAll));

  const closed = new AbortController();
  dialog.addEventListener("close", () => closed.abort());
  followAppearance(() => {
    const { theme, colours, size } = chosen();
    // The dialog wears the theme and never the player's colours, so that it can always be read.
    dialog.dataset.theme = theme;
    for (const input of dialog.querySelectorAll("input")) {
      if (input.name === "theme") input.checked = !colours && input.value === theme;
      if (input.name === "size") input.checked = Number(input.value) === size;
    }
    const count = editor.show();
    tally.textContent = count ? counted(count, "warning") : "No warnings";
    tally.classList.toggle("problem", count > 0);
  }, closed.signal);
}
