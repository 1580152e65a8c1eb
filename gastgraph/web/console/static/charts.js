// Meters, rings and lines. Each also gives its figures as text.

import { number } from "./format.js";
import { div, el, span } from "./ui.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [560, 190, 44, 12, 12, 26];
const MOST_DOTS = 60;

function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.flat());
  return node;
}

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
  const text = (left, top, anchor, content) => svg("text", { x: left, y: top, "text-anchor": anchor }, content);
  const grid = [low, (low + high) / 2, high].flatMap((value) => [
    svg("path", { class: "grid", d: `M${LEFT} ${y(value)}H${WIDTH - RIGHT}` }),
    text(LEFT - 8, y(value) + 4, "end", number(value)),
  ]);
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
  const summary = `${title}: from ${number(all[0])} to ${number(all.at(-1))}`;
  const attributes = { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": summary };
  return svg("svg", attributes, grid, line, dots, axis);
}
