/** The palette and the few strokes that every drawing is made of. A drawing is SVG text, 48 units square. */

export const PAINTS = {
  ink: "#241726",
  soot: "#544a66",
  slate: "#77789a",
  steel: "#aebbd0",
  white: "#fffaf0",
  cream: "#f1dfb8",
  skin: "#ffd9b0",
  tan: "#d9a566",
  wood: "#ad703f",
  bark: "#744a35",
  copper: "#dd8549",
  gold: "#f2bd4b",
  flame: "#ffe58a",
  orange: "#ff9c3f",
  red: "#de574d",
  wine: "#9c3a55",
  pink: "#f2a0ac",
  plum: "#7d55a8",
  lilac: "#bd9ef0",
  navy: "#435c9c",
  blue: "#6ca6e8",
  ice: "#c6e6f5",
  ghost: "#c9f2e4",
  teal: "#52bfae",
  pine: "#3d7a58",
  leaf: "#8fc160",
  tin: "#9a9aa0",
};

/** @typedef {keyof typeof PAINTS | `#${string}`} Paint */
/** @typedef {string | Drawing[]} Drawing */

/** @param {Paint} paint */
const hex = (paint) => /** @type {Record<string, string>} */ (PAINTS)[paint] ?? paint;

/** @type {(drawing: Drawing) => string} */
const joined = (drawing) => (typeof drawing === "string" ? drawing : drawing.map(joined).join(""));

/** @type {(paint: Paint, path: string) => string} Outlined, as are `disc`, `box` and `rod`. */
export const shape = (paint, path) => `<path fill="${hex(paint)}" d="${path}"/>`;

/** @type {(paint: Paint, x: number, y: number, rx: number, ry?: number) => string} */
export const disc = (paint, x, y, rx, ry = rx) =>
  `<ellipse fill="${hex(paint)}" cx="${x}" cy="${y}" rx="${rx}" ry="${ry}"/>`;

/** @type {(paint: Paint, x: number, y: number, width: number, height: number, round?: number) => string} */
export const box = (paint, x, y, width, height, round = 1.5) =>
  `<rect fill="${hex(paint)}" x="${x}" y="${y}" width="${width}" height="${height}" rx="${round}"/>`;

/** @type {(paint: Paint, path: string, width?: number) => string} */
export const line = (paint, path, width = 1.6) =>
  `<path fill="none" stroke="${hex(paint)}" stroke-width="${width}" d="${path}"/>`;

/** @type {(paint: Paint, path: string, width?: number, gap?: number) => string} A row of dots. */
export const dotted = (paint, path, width = 2, gap = 4.5) =>
  `<g stroke-dasharray="0 ${gap}">${line(paint, path, width)}</g>`;

/** @type {(paint: Paint, path: string, width?: number) => string} */
export const rod = (paint, path, width = 3) => line("ink", path, width + 3) + line(paint, path, width);

/** @type {(paint: Paint, x: number, y: number, radius: number, width?: number) => string} */
export const hoop = (paint, x, y, radius, width = 3) =>
  rod(
    paint,
    `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`,
    width,
  );

/** @type {(...parts: Drawing[]) => string} Without their outlines. */
export const bare = (...parts) => `<g stroke="none">${joined(parts)}</g>`;

/** @type {(paint: Paint, x: number, y: number, rx?: number, ry?: number) => string} */
export const dot = (paint, x, y, rx = 1.4, ry = rx) => bare(disc(paint, x, y, rx, ry));

/** @type {(opacity: number, ...parts: Drawing[]) => string} */
export const faint = (opacity, ...parts) => `<g opacity="${opacity}">${joined(parts)}</g>`;

/** @type {(path: string) => string} Light comes from the upper left. */
export const shade = (path) => `<path fill="${PAINTS.ink}" fill-opacity=".22" stroke="none" d="${path}"/>`;

/** @type {(path: string) => string} */
export const shine = (path) => `<path fill="none" stroke="#fff" stroke-opacity=".6" d="${path}"/>`;

/** @type {(degrees: number, ...parts: Drawing[]) => string} About the middle of the square. */
export const turned = (degrees, ...parts) => `<g transform="rotate(${degrees} 24 24)">${joined(parts)}</g>`;

/** @type {(...parts: Drawing[]) => string} */
export const flipped = (...parts) => `<g transform="matrix(-1 0 0 1 48 0)">${joined(parts)}</g>`;

/** @type {(...parts: Drawing[]) => string} With their mirror image. */
export const paired = (...parts) => joined(parts) + flipped(parts);

/** @type {(x: number, y: number, scale: number, ...parts: Drawing[]) => string} Their middle goes to x, y. */
export const put = (x, y, scale, ...parts) =>
  `<g transform="translate(${x} ${y}) scale(${scale}) translate(-24 -24)" stroke-width="${(1.6 / Math.sqrt(scale)).toFixed(1)}">${joined(parts)}</g>`;

/** @type {(x: number, y: number, gap?: number, paint?: Paint, size?: number) => string} */
export const eyes = (x, y, gap = 6, paint = "ink", size = 1.3) =>
  dot(paint, x - gap / 2, y, size, 1.35 * size) + dot(paint, x + gap / 2, y, size, 1.35 * size);

/** @type {(x: number, y: number, gap?: number, paint?: Paint) => string} A monster's eyes, looking left. */
export const glare = (x, y, gap = 8, paint = "flame") =>
  joined([
    [x - gap / 2, x + gap / 2].map((at) => [
      dot("ink", at, y, 3.4),
      dot(paint, at, y, 2.6),
      dot("ink", at - 0.7, y + 0.3, 1.2),
    ]),
    line("ink", `M${x - gap / 2 - 3} ${y - 4}l5.5 2.2M${x + gap / 2 + 3} ${y - 4}l-5.5 2.2`, 1.8),
  ]);

/** @type {(x: number, y: number, scale?: number, paint?: Paint) => string} */
export const flame = (x, y, scale = 0.4, paint = "orange") =>
  put(
    x,
    y,
    scale,
    shape(paint, "M25 5c1 10 11 14 11 24a12 12 0 0 1-24 0c0-9 10-13 13-24z"),
    bare(shape("flame", "M24 21c2 5 6 7 6 11a6 6 0 0 1-12 0c0-4 4-6 6-11z")),
  );

/** @type {(x: number, y: number, size?: number, paint?: Paint) => string} */
export const twinkle = (x, y, size = 4, paint = "flame") =>
  bare(
    shape(
      paint,
      `M${x} ${y - size}q0 ${size} ${size} ${size}q${-size} 0 ${-size} ${size}q0 ${-size} ${-size} ${-size}q${size} 0 ${size} ${-size}z`,
    ),
  );

/** @type {(x: number, y: number, degrees: number, scale?: number, paint?: Paint) => string} */
export const leaf = (x, y, degrees, scale = 0.4, paint = "leaf") =>
  put(
    x,
    y,
    scale,
    turned(degrees, shape(paint, "M24 6q19 18 0 36Q5 24 24 6z"), line("pine", "M24 18v20", 2.4)),
  );

/**
 * As an image's address. The browser then keeps it drawn, and the page holds one element for it.
 * @param {Drawing} drawing
 */
export function address(drawing, viewBox = "0 0 48 48") {
  const pen = `stroke="${PAINTS.ink}" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round"`;
  const text = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}" ${pen}>${joined(drawing)}</svg>`;
  return `data:image/svg+xml,${text.replaceAll('"', "'").replaceAll("#", "%23")}`;
}
