/** Asked many times a frame, so the query is made once. */
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const prefersCalm = () => reducedMotion.matches;
