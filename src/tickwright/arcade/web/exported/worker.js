/** The worker that starts Pyodide, and passes each call to the Python in it. */

/** @import {Site} from "../shell/site.js" */

const ROOT = "/game";
/** Of the start, on a usual connection. */
const FETCHING_SHARE = 0.8;
/** @type {any} */
let pyodide;
/** @type {any} */
let host;
/** @type {(() => Promise<void>) | null} */
let keepBytecode = null;

/**
 * Count what arrives, Pyodide's own requests too.
 * @param {number} total
 */
function reportProgress(total) {
  const plainFetch = fetch;
  let done = 0;
  self.fetch = async (request, options) => {
    const response = await plainFetch(request, options);
    if (!response.ok) throw new Error(`${response.url} gave ${response.status}`);
    const counter = new WritableStream({
      write(chunk) {
        done += chunk.length;
        postMessage({ share: FETCHING_SHARE * Math.min(done / total, 1) });
      },
    });
    response
      .clone()
      .body?.pipeTo(counter)
      .catch(() => {});
    // Not every host knows this type, and a browser compiles nothing without it.
    const type = "application/wasm";
    const isMislabelled = response.url.endsWith(".wasm") && response.headers.get("content-type") !== type;
    return isMislabelled ? new Response(response.body, { headers: { "content-type": type } }) : response;
  };
}

/** Pyodide only logs a failure to compile itself, and then waits for ever. @returns {Promise<never>} */
function failureToCompile() {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (source, imports) => {
      const compiling = instantiateStreaming(source, imports);
      compiling.catch(reject);
      return compiling;
    };
  });
}

/**
 * What an earlier start compiled, and a way to keep what this one does.
 * @param {string} folder
 * @param {string} name Changes whenever the Python does.
 */
async function cachedBytecode(folder, name) {
  try {
    const cache = await caches.open(`tickwright bytecode ${folder}`);
    const key = new URL(name, folder).href;
    const libraryKey = `${key}&library`;
    const [own, library] = await Promise.all([cache.match(key), cache.match(libraryKey)]);
    for (const old of await cache.keys()) if (!old.url.startsWith(key.split("?")[0])) await cache.delete(old);
    if (own && library) return { own: await own.arrayBuffer(), library: await library.blob() };
    keepBytecode = async () => {
      const bytecode = pyodide.pyimport("tickwright.export.host.bytecode");
      await cache.put(key, new Response(bytecode.of_loaded_modules(ROOT).toJs()));
      await cache.put(libraryKey, new Response(bytecode.standard_library().toJs()));
    };
  } catch {
    // Without storage, each start compiles again.
  }
}

/**
 * @param {Site} site
 * @param {string} folder
 * @param {string} game
 */
async function start(site, folder, game) {
  reportProgress(site.bytes);
  const failure = failureToCompile();
  const indexURL = `${folder}${site.runtime}/`;
  const kept = cachedBytecode(folder, `${site.assets}-${site.runtime}?${game}`);
  const runtime = Promise.all([import(`${indexURL}pyodide.mjs`), kept]).then(([{ loadPyodide }, found]) => {
    const stdLibURL = found && URL.createObjectURL(found.library);
    return loadPyodide({ indexURL, stdLibURL, env: { NUMBA_DISABLE_JIT: "1" } });
  });
  const archives = [
    ...site.archives.map(async (name) => (await fetch(folder + name)).arrayBuffer()),
    kept.then((found) => found?.own),
  ];
  const [loaded, ...contents] = await Promise.all([Promise.race([runtime, failure]), ...archives]);
  pyodide = loaded;
  for (const content of contents) if (content) pyodide.unpackArchive(content, "zip", { extractDir: ROOT });
  postMessage({ share: (1 + FETCHING_SHARE) / 2 });
  pyodide.runPython(`import sys; sys.path.insert(0, "${ROOT}")`);
  host = pyodide.pyimport("tickwright.export.host.worker").Host();
  const card = site.games.find(({ id }) => id === game);
  const reply = card ? host.prepare(game, card.rule_set) : "{}";
  await keepBytecode?.().catch(() => {});
  return reply;
}

/** @param {MessageEvent} event */
self.onmessage = async ({ data: { method, args } }) => {
  try {
    if (method === "start") return postMessage({ reply: await start(args[0], args[1], args[2]) });
    const given = args.map((/** @type {unknown} */ each) =>
      each instanceof Uint8Array ? pyodide.toPy(each) : each,
    );
    postMessage({ reply: host[method](...given) });
  } catch (problem) {
    postMessage({ failure: String(problem).trim().split("\n").at(-1) });
  }
};
