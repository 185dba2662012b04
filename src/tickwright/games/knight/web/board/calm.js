/** Asked many times a frame, so the answer is kept. */
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
let isCalm = reducedMotion.matches;
reducedMotion.addEventListener("change", ({ matches }) => {
  isCalm = matches;
});

export const prefersCalm = () => isCalm;
