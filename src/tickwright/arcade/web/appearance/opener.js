/** The button that opens the Appearance dialog. */

import { button, el, icon } from "../shell/dom.js";
import { toast } from "../shell/notices.js";

/** @param {"tool" | "button"} look */
export function appearanceButton(look) {
  // Few visits need the colour science, so it is fetched on the first press.
  const open = () => import("./dialog.js").then((dialog) => dialog.openAppearance(), toast);
  const props = { class: `${look} appearance-opener legible`, "aria-label": "Appearance" };
  return button([icon("palette"), el("span", {}, "Appearance")], open, props);
}
