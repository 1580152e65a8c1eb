// A journey as its legs, with each stop named once.

import { el, fill, icon } from "./dom.js";
import { duration, minutesBetween, timeNode } from "./times.js";

export function renderJourney(legs, words, language) {
  const [start, end] = [legs[0].departs, legs.at(-1).arrives];
  const time = (moment, label, isEstimated) =>
    el(
      "span",
      { className: "when" },
      el("span", { className: "unseen" }, `${label} `),
      isEstimated && el("small", {}, `${words.about} `),
      timeNode(moment, start, language),
      " ",
    );
  const stop = (name, number, ...times) =>
    el(
      "div",
      { className: "stop" },
      el("span", { className: "times" }, times),
      el("span", { className: "number", ariaHidden: "true" }, number),
      el("span", { className: "name", dir: "auto" }, name),
    );
  // A walk that leads to a ride is timed by it, so only its length is a guess.
  const departure = (leg) => time(leg.departs, words.departs, leg.estimated && leg.mode !== "walk");
  const arrival = (leg) => time(leg.arrives, words.arrives, leg.estimated);

  const rows = legs.map((leg, at) => {
    const [before, next] = [legs[at - 1], legs[at + 1]];
    const arrived = before?.to === leg.from && before.mode !== "walk" && before.arrives !== leg.departs;
    return el(
      "li",
      { className: leg.mode === "walk" ? "leg walk" : "leg" },
      stop(leg.from, String(at + 1), arrived && arrival(before), departure(leg)),
      way(leg, words, language),
      next?.from !== leg.to && stop(leg.to, !next && icon("flag"), arrival(leg)),
    );
  });
  const changes = legs.filter((leg) => leg.mode !== "walk").length - 1;
  const took = duration(minutesBetween(start, end), language);
  const total = [
    fill(words.total, { duration: legs[0].estimated || legs.at(-1).estimated ? `${words.about} ${took}` : took }),
    changes > 0 && fill(changes > 1 ? words.changes : words.one_change, { count: changes }),
  ];
  return el(
    "div",
    { className: "journey" },
    el("ol", { ariaLabel: words.journey }, rows),
    legs.length > 1 && el("p", { className: "total" }, total.filter(Boolean).join(" · ")),
  );
}

function way({ mode, line, headsign, departs, arrives }, words, language) {
  const took = duration(minutesBetween(departs, arrives), language);
  const vehicle = words[`mode_${mode.replaceAll(" ", "_")}`] ?? words.mode_ride;
  return el(
    "p",
    { className: "way" },
    line ? el("b", { className: "line" }, `${vehicle} ${line}`) : el("b", {}, vehicle),
    headsign && el("span", {}, ` ${fill(words.towards, { place: headsign })}`),
    el("span", { className: "took" }, ` · ${mode === "walk" ? `${words.about} ${took}` : took}`),
  );
}

/** For the map. A path lacks the guest's own position, so one with a single point does not say which end it is. */
export function journeyPlaces(legs) {
  const pathOf = (leg) => (leg?.path?.length > 1 ? leg.path : []);
  const starts = legs.map((leg, at) => ({
    label: String(at + 1),
    name: leg.from,
    point: pathOf(leg)[0] ?? pathOf(legs[at - 1]).at(-1),
  }));
  const goal = { name: legs.at(-1).to, point: pathOf(legs.at(-1)).at(-1) };
  const lines = legs.map((leg) => ({ path: pathOf(leg), isDashed: leg.mode === "walk" }));
  return { places: [...starts, goal], lines };
}
