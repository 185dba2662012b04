/** What this browser remembers for a game. With storage forbidden or full, it just forgets. */

/**
 * @template {string} Name
 * @typedef {{recall: (name: Name) => any, remember: (name: Name, value: unknown) => void}} Memory
 */

/**
 * @param {string} game
 * @returns {Memory<string>}
 */
export function memoryOf(game) {
  const prefix = `tickwright.${game}.`;
  return {
    recall(name) {
      try {
        return JSON.parse(localStorage.getItem(prefix + name) ?? "null");
      } catch {
        return null;
      }
    },
    remember(name, value) {
      try {
        localStorage.setItem(prefix + name, JSON.stringify(value));
      } catch {}
    },
  };
}
