/** The strip that copies a link to a moment, and cuts a clip. It covers nothing, so the timeline stays in use. */

import { button, el } from "../shell/dom.js";
import { openDialog, toast } from "../shell/notices.js";
import { linkTo } from "./address.js";

/** @import {Transport} from "./transport.js" */

/** @param {string} link */
async function copy(link) {
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    // Plain http has no `navigator.clipboard`. The old command copies what is selected.
    const field = el("input", { readonly: true, value: link });
    const dialog = openDialog("Copy this link", el("label", {}, "The link", field));
    field.focus();
    field.select();
    if (!document.execCommand("copy")) return;
    dialog.close();
  }
  toast("The link is copied.");
}

/** @param {Transport} transport */
export function addSharing(transport) {
  const { last } = transport.film;

  /** @param {{from?: number, to?: number}} end An end that passes the other frees it. */
  function cut(end) {
    const { from, to } = { from: 0, to: last, ...transport.clip, ...end };
    const clip = from < to ? { from, to } : { from: 0, to: last, ...end };
    if (clip.from < clip.to) transport.setClip(clip);
    else toast("A clip must end after it starts. Move along the timeline first.");
  }

  const copyClip = button("Copy clip link", () => transport.clip && copy(linkTo(transport.clip)));
  const whole = button("Whole run", () => {
    transport.setClip(null);
    transport.slider.focus();
  });
  const strip = el(
    "div",
    { class: "sharing", role: "group", "aria-label": "Links and clips", hidden: true },
    button("Copy link to this moment", () => copy(linkTo({ frame: transport.frame }))),
    button("Start clip here", () => cut({ from: transport.frame })),
    button("End clip here", () => cut({ to: transport.frame })),
    copyClip,
    whole,
  );
  const opener = transport.addTool("Share", "link", () => {
    strip.hidden = !strip.hidden;
    opener.ariaExpanded = String(!strip.hidden);
  });
  opener.ariaExpanded = "false";
  transport.element.append(strip);
  transport.onclip = () => {
    copyClip.disabled = whole.disabled = !transport.clip;
  };
  transport.onclip();
}
