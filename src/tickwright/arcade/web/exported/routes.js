/** An export's answers to what a page would ask a server. Those that need no Python do not wait for it. */

import { site } from "../shell/site.js";
import { python } from "./python.js";
import { storage } from "./storage.js";

/** @type {(body: unknown, status?: number) => Response} */
const json = (body, status = 200) => new Response(JSON.stringify(body), { status });
const NOT_HERE = () => json({ error: "there is no such run in this browser." }, 404);
/** The viewer asks for these often, and Python has the run by then. */
const NEEDS_NO_PARTS = ["frames", "moment", "actions", "choice", "intent"];

/**
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<Response>}
 */
export async function answer(path, body) {
  const [route, search] = path.split("?");
  const [kind, id, part] = route.split("/");
  const query = new URLSearchParams(search);
  if (kind === "admin" || kind === "lab") return json({ open: false });
  if (route === "games") return json(games());
  if (route === "games/broken") return json([]);
  if (kind === "games" && part === "rules")
    return json(site?.games.find((game) => game.id === id)?.extra_rules[query.get("preset") ?? ""] ?? {});
  if (route === "runs" && !body) return json(await runs(query));
  if (kind === "runs" && id && !part) {
    const found = (await runs(new URLSearchParams())).find((run) => run.id === id);
    return found ? json(found) : NOT_HERE();
  }
  const content = body instanceof Blob ? body : new Blob(body ? [JSON.stringify(body)] : []);
  const bytes = new Uint8Array(await content.arrayBuffer());
  const stored = await storage.read(kind === "runs" && !NEEDS_NO_PARTS.includes(part) ? id : undefined);
  const { text, changes, error, status } = await python.call("request", JSON.stringify(stored), path, bytes);
  if (error) return json({ error }, status);
  await storage.write(changes);
  return new Response(text);
}

/** The launcher starts Python only if it must, so there every game is ready. */
function games() {
  const state =
    site?.page === "launcher" ? { warm: 1, error: null } : { warm: python.share, error: python.error };
  return site?.games.map((game) => ({ ...game, ...state, is_waiting: false }));
}

/** @param {URLSearchParams} query */
async function runs(query) {
  const [game, origin] = [query.get("game"), query.get("origin")];
  return (await storage.heads())
    .map(({ info }) => info)
    .filter((run) => (!game || run.game === game) && (!origin || run.origin === origin))
    .slice(0, Number(query.get("limit") ?? Infinity));
}
