/** Putting a link on the clipboard. */

import { el } from "./dom.js";
import { openDialog, toast } from "./notices.js";

/** @param {string} link */
export async function copyLink(link) {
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
