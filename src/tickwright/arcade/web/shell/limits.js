/** The server's limits, which it writes into every page. */

/** @type {Record<"replay_mib" | "text" | "error_message" | "page" | "return_hours", number>} */
export const LIMITS = JSON.parse(
  document.querySelector("meta[name=limits]")?.getAttribute("content") ?? "{}",
);
