/** Hexagons in the map's drawing. Each is drawn in its place, since a transform on every room slows each repaint. */

/** The drawing has this many units to a hexagon's side. */
export const UNIT = 100;
export const FLOOR_REACH = 91;

/**
 * @param {{x: number, y: number}} centre In hexagon sides.
 * @param {number} reach To a corner, in units.
 * @param {boolean} isFlat
 */
export function hexagon({ x, y }, reach, isFlat) {
  const corners = [0, 1, 2, 3, 4, 5].map((corner) => {
    const angle = ((corner + (isFlat ? 0 : 0.5)) * Math.PI) / 3;
    return [UNIT * x + reach * Math.cos(angle), UNIT * y + reach * Math.sin(angle)];
  });
  return `M${corners.flat().map((each) => each.toFixed(1))}Z`;
}
