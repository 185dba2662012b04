/** A metric against a dial, with its intervals. */

import { button, el, fill, hint, svg } from "../shell/dom.js";
import { figure, numberIn, whole } from "../shell/figures.js";
import { picker } from "../shell/picker.js";
import { spanOf, spelled } from "./dials.js";

/** @import {Changes, Dial} from "./dials.js" */
/** @import {StudyForm} from "./study.js" */
/** @import {Bench, DialCurve, Estimate, Order} from "./types.js" */

const MOST_LABELS = 7;
const PLOT = { viewBox: "0 0 100 100", preserveAspectRatio: "none" };

/** @param {Estimate} point */
const interval = ({ mean, low, high }) => `${figure(low ?? mean)} to ${figure(high ?? mean)}`;

/**
 * @param {DialCurve} curve
 * @param {string} metric
 * @param {Changes[string]} now The dial's value in the variant.
 */
function chart({ dial, values, metrics }, metric, now) {
  const { points, marks } = metrics[metric];
  /** @type {(value: number, among: number[]) => number} */
  const share = (value, among) => (100 * (value - among[0])) / (among[among.length - 1] - among[0]);
  const across = (/** @type {unknown} */ value) => share(Number(value), values.map(Number));
  const down = (/** @type {number} */ value) => 100 - share(value, marks);
  const line = (/** @type {keyof Estimate} */ end) =>
    points.map((point, at) => `${across(values[at])},${down(point[end] ?? point.mean)}`);
  const labels = [values[0]];
  for (const value of values.slice(1, -1))
    if (Math.min(across(value) - across(labels.at(-1)), 100 - across(value)) > 100 / MOST_LABELS)
      labels.push(value);
  const here = `${across(now)}%`;
  return svg(
    "svg",
    { role: "img", "aria-label": `${metric} against ${dial}. The table below has the figures.` },
    ...marks.flatMap((mark) => [
      svg("line", { class: "grid", x2: "100%", y1: `${down(mark)}%`, y2: `${down(mark)}%` }),
      svg("text", { x: -8, y: `${down(mark)}%`, dy: 4, "text-anchor": "end" }, figure(mark)),
    ]),
    ...[...labels, values[values.length - 1]].map((value) =>
      svg("text", { x: `${across(value)}%`, y: "100%", dy: 18, "text-anchor": "middle" }, spelled(value)),
    ),
    across(now) >= 0 &&
      across(now) <= 100 &&
      svg(
        "g",
        {},
        svg("line", { class: "now", x1: here, x2: here, y2: "100%" }),
        svg("text", { x: here, dy: -5, "text-anchor": "middle" }, "now"),
      ),
    svg(
      "g",
      { class: "dial-curve" },
      svg(
        "svg",
        PLOT,
        svg("polygon", { points: [...line("high"), ...line("low").reverse()].join(" ") }),
        svg("polyline", { class: "curve", points: line("mean").join(" ") }),
      ),
      ...points.map(({ mean }, at) =>
        svg("circle", { cx: `${across(values[at])}%`, cy: `${down(mean)}%`, r: 4 }),
      ),
    ),
  );
}

/**
 * @param {Order} order
 * @param {Bench} bench
 * @param {Dial[]} dials
 * @param {StudyForm} studyForm
 * @param {(values: Changes) => void} setAll
 */
export function curvePanel(order, bench, dials, studyForm, setAll) {
  const byName = Object.fromEntries(dials.map((dial) => [dial.name, dial]));
  const names = [...new Set([...Object.keys(order.dials), ...bench.first_dials, ...Object.keys(byName)])];
  const [low, high] = [0, 1].map(() => el("input", { inputmode: "decimal", required: true }));
  const seeds = el("input", { type: "number", min: 2, max: 10_000, value: 200, required: true });
  const result = el("div", { class: "panel" });
  let [chosen, metric] = [names[0], bench.score];
  /** @type {{curve: DialCurve, others: string} | null} */
  let shown = null;

  /** A curve stays true while only its own dial moves. */
  const othersThan = (/** @type {string} */ dial) =>
    JSON.stringify(
      Object.entries(order.dials)
        .filter(([name]) => name !== dial)
        .sort(),
    );

  /** @param {string} name */
  function choose(name) {
    chosen = name;
    const isSwitch = typeof byName[name].value === "boolean";
    [low.value, high.value] = (isSwitch ? [false, true] : spanOf(byName[name])).map(spelled);
    low.disabled = high.disabled = isSwitch;
  }

  /** @param {DialCurve} curve */
  function draw(curve) {
    const now = order.dials[curve.dial] ?? byName[curve.dial].value;
    const plot = el("div", { class: "chart" });
    const table = el("table", { class: "points" });
    function drawMetric() {
      const rows = curve.metrics[metric].points.map((point, at) => {
        const value = curve.values[at];
        const use = button("Use", () => setAll({ ...order.dials, [curve.dial]: value }), {
          class: "tool",
          "aria-label": `Use ${spelled(value)}`,
        });
        const cells = [figure(point.mean), interval(point), value === now ? "in use" : use];
        return el(
          "tr",
          {},
          el("th", { scope: "row" }, spelled(value)),
          cells.map((cell) => el("td", {}, cell)),
        );
      });
      const headings = [curve.dial, metric, "95% interval"].map((text) => el("th", {}, text));
      fill(plot, chart(curve, metric, now));
      fill(table, el("thead", {}, el("tr", {}, headings, el("td"))), el("tbody", {}, rows));
    }
    const metrics = Object.keys(curve.metrics).map((name) => [name, name]);
    const metricPicker = picker("Metric", metrics, metric, (name) => {
      metric = name;
      drawMetric();
    });
    const about = `Against ${curve.dial}. ${curve.bot} played the same ${whole(curve.seeds)} seeds at each point.`;
    drawMetric();
    fill(result, el("div", { class: "caption" }, metricPicker, hint(about)), plot, table);
  }

  /** @param {DialCurve | null} [curve] One that was drawn for the dials as they are. */
  function show(curve) {
    if (curve) shown = { curve, others: othersThan(curve.dial) };
    if (shown && shown.others === othersThan(shown.curve.dial)) draw(shown.curve);
    else fill(result, hint("Choose a dial, and see how each metric follows it while the others stay put."));
  }

  if (!names.length) return { element: hint("This game has no dials."), show() {} };
  choose(chosen);
  const fields = [
    picker(
      "Dial",
      names.map((name) => [name, name]),
      chosen,
      choose,
    ),
    el("label", {}, "From", low),
    el("label", {}, "To", high),
    el("label", {}, "Seeds", seeds),
  ];
  const form = studyForm("curve", "Draw", fields, () => ({
    dial: chosen,
    seeds: seeds.valueAsNumber,
    ...(!low.disabled && { low: numberIn(low.value), high: numberIn(high.value) }),
  }));
  return { element: el("div", { class: "panel" }, form, result), show };
}
