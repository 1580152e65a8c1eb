// Meters, rings, lines and columns. Each also gives its figures as text.

import { number } from "./format.js";
import { div, el, span } from "./ui.js";
import { t } from "./words.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [560, 190, 44, 12, 12, 26];
const MOST_DOTS = 60;

function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.flat());
  return node;
}

const text = (left, top, anchor, content) => svg("text", { x: left, y: top, "text-anchor": anchor }, content);

const grid = (low, high, y) =>
  [low, (low + high) / 2, high].flatMap((value) => [
    svg("path", { class: "grid", d: `M${LEFT} ${y(value)}H${WIDTH - RIGHT}` }),
    text(LEFT - 8, y(value) + 4, "end", number(value)),
  ]);

const chart = (summary, ...parts) =>
  svg("svg", { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": summary }, ...parts);

/** `share` and `mark` run from 0 to 100. */
export function meter(share, mark) {
  const fill = el("i", { className: share < mark ? "low" : "" });
  fill.style.width = `${share}%`;
  const tick = mark != null && el("b");
  if (tick) tick.style.left = `${mark}%`;
  return el("span", { className: "meter", ariaHidden: "true" }, fill, tick);
}

export function ring(share, text) {
  const circle = (attributes) => svg("circle", { cx: 50, cy: 50, r: 44, pathLength: 100, ...attributes });
  const drawn = [circle({ class: "track" }), circle({ class: "arc", "stroke-dasharray": `${share} 100` })];
  return div("ring", svg("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" }, drawn), span("", text));
}

/** `values` are scores, with gaps where there was none. */
export function lineChart(title, labels, values) {
  const all = values.filter((value) => value != null);
  const [least, most] = [Math.min(100, ...all), Math.max(0, ...all)];
  const step = 10 ** Math.floor(Math.log10(Math.max(most - least, 1)));
  const low = Math.floor(least / step) * step;
  const high = Math.max(Math.ceil(most / step) * step, low + step);
  const x = (at) => LEFT + (WIDTH - LEFT - RIGHT) * (labels.length > 1 ? at / (labels.length - 1) : 0.5);
  const y = (value) => TOP + ((HEIGHT - TOP - BOTTOM) * (high - value)) / (high - low);
  const points = [...values.entries()].filter(([, value]) => value != null);
  const dot = ([at, value]) =>
    svg("circle", { cx: x(at), cy: y(value), r: 4 }, svg("title", {}, `${labels[at]}: ${number(value)}`));
  const line = svg("polyline", { points: points.map(([at, value]) => `${x(at)},${y(value)}`).join(" ") });
  const dots = (points.length > MOST_DOTS ? points.slice(-1) : points).map(dot);
  const ends =
    labels.length > 1
      ? [
          [0, "start"],
          [labels.length - 1, "end"],
        ]
      : [[0, "middle"]];
  const axis = ends.map(([at, anchor]) => text(x(at), HEIGHT - 4, anchor, labels[at]));
  const summary = t("{title}: from {first} to {last}", { title, first: number(all[0]), last: number(all.at(-1)) });
  return chart(summary, grid(low, high, y), line, dots, axis);
}

/** `values` are counts. */
export function columnChart(labels, values) {
  const high = Math.max(2, Math.ceil(Math.max(...values) / 2) * 2);
  const step = (WIDTH - LEFT - RIGHT) / values.length;
  const y = (value) => TOP + ((HEIGHT - TOP - BOTTOM) * (high - value)) / high;
  const figures = values.map((value, at) => `${labels[at]}: ${number(value)}`);
  const column = (value, at) =>
    svg(
      "rect",
      { x: LEFT + step * (at + 0.15), y: y(value), width: step * 0.7, height: y(0) - y(value), rx: 2 },
      svg("title", {}, figures[at]),
    );
  const axis = [text(LEFT, HEIGHT - 4, "start", labels[0]), text(WIDTH - RIGHT, HEIGHT - 4, "end", labels.at(-1))];
  return chart(figures.join(", "), grid(0, high, y), values.map(column), axis);
}
