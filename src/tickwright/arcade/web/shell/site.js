/** Where things are: on an arcade's server, or in an export, which may lie under any path. */

/** @import {GameInfo} from "../types.js" */
/**
 * @typedef {object} Site
 * @property {(GameInfo & {rule_set: string, extra_rules: Record<string, Record<string, string>>})[]} games
 * @property {"launcher" | "play" | "watch"} page
 * @property {string} variant The name of its rules, if they are not the game's own.
 * @property {string} assets
 * @property {string} runtime
 * @property {string[]} archives What is unpacked for Python to import.
 * @property {number} bytes How much is fetched before Python starts.
 * @property {Playtest} playtest
 */
/**
 * @typedef {object} Playtest
 * @property {string | null} arcade The origin to which it is sent.
 * @property {{format: string, version: number}} file
 * @property {number} longest_gap_ms
 * @property {number} most_hours
 * @property {number} most_runs
 * @property {number} most_file_bytes
 */

/** @type {Site | null} Null on a server. */
export const site = JSON.parse(document.querySelector("meta[name=site]")?.getAttribute("content") ?? "null");

/**
 * @param {string} path A page or a file, as a server would have it.
 * @returns {string} Its path here.
 */
export function address(path) {
  if (!site) return path;
  const { pathname, searchParams } = new URL(path, location.href);
  const [, kind, id] = pathname.split("/");
  const folder = new URL(".", location.href).pathname;
  if (kind === "static" || kind === "games") return `${folder}${site.assets}${pathname}`;
  if (kind !== "play" && kind !== "watch") return `${folder}launcher.html`;
  searchParams.set(kind === "play" ? "game" : "run", decodeURIComponent(id));
  return `${folder}${kind}.html?${searchParams}`;
}

/** The game that this page plays, or the run that it shows. */
export function subjectOfPage() {
  if (!site) return decodeURIComponent(location.pathname.split("/")[2]);
  const query = new URLSearchParams(location.search);
  return site.page === "play" ? (query.get("game") ?? site.games[0].id) : (query.get("run") ?? "");
}
