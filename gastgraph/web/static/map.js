// An answer's map. Neither Leaflet nor a tile is fetched until the guest presses its button.

import { button, el, fill, icon, webLink } from "./dom.js";

const PIN = 30;
const CLOSEST_START = 16;

let settings = null;
let leaflet = null;

/** `given` is {tiles, host, credit, credit_url, max_zoom}, or null where maps are off. */
export const offerMaps = (given) => (settings = given);

const isPoint = (point) =>
  Array.isArray(point) && point.every(Number.isFinite) && Math.abs(point[0]) <= 90 && Math.abs(point[1]) <= 180;

/** A place is {label, name, point, isLoose}; without a label it is the goal. A line is {path, isDashed}. */
export function renderMap({ places, lines = [] }, words) {
  places = places.filter((place) => isPoint(place.point));
  lines = lines.map((line) => ({ ...line, path: line.path.filter(isPoint) })).filter((line) => line.path.length > 1);
  if (!settings || !places.length) return null;

  const title = el("span", {}, words.map_show);
  const notice = el("small", {}, ` ${fill(words.map_contacts, { host: settings.host })}`);
  const toggle = button("chip map-toggle", () => (map ? hide() : show()), icon("map"), el("span", {}, title, notice));
  toggle.ariaExpanded = "false";
  const problem = el("p", { className: "map-problem", role: "status" });
  const fold = el("div", { className: "map-fold" }, toggle, problem);
  let map = null;
  let figure = null;

  function mark(isOpen) {
    toggle.ariaExpanded = String(isOpen);
    title.textContent = isOpen ? words.map_hide : words.map_show;
    notice.hidden = isOpen;
    problem.textContent = "";
  }

  async function show() {
    const L = await loadLeaflet();
    if (!L) problem.textContent = words.map_failed;
    if (!L || map) return;
    const canvas = el("div", { className: "map", role: "group", ariaLabel: words.map_label });
    const credit = webLink(settings.credit_url, "", settings.credit) ?? settings.credit;
    const caption = el("figcaption", {}, credit, lines.length && el("span", {}, ` ${words.map_lines}`));
    // The log would read out every marker as it is drawn.
    figure = fold.appendChild(el("figure", { ariaLive: "off" }, canvas, caption));
    mark(true);
    map = draw(L, canvas, places, lines, words, (hasTiles) => (problem.textContent = hasTiles ? "" : words.map_failed));
    fold.scrollIntoView({ block: "nearest" });
  }

  function hide() {
    map.remove();
    figure.remove();
    map = null;
    mark(false);
  }

  return fold;
}

/** Resolves to null if it cannot be had, and tries again the next time. */
export function loadLeaflet() {
  const load = (tag, properties) =>
    new Promise((onload, onerror) => document.head.prepend(el(tag, { ...properties, onload, onerror })));
  leaflet ??= Promise.all([
    load("link", { rel: "stylesheet", href: "static/leaflet/leaflet.css" }),
    load("script", { src: "static/leaflet/leaflet.js" }),
  ]).then(
    () => window.L,
    () => (leaflet = null),
  );
  return leaflet;
}

// Leaflet reads a string as HTML, so it is given only nodes.
function draw(L, canvas, places, lines, words, onTiles) {
  const moves = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const map = L.map(canvas, {
    attributionControl: false,
    zoomControl: false,
    scrollWheelZoom: false, // the wheel scrolls the conversation
    maxZoom: settings.max_zoom,
    zoomAnimation: moves,
    fadeAnimation: moves,
    inertia: moves,
  });
  const points = [...places.map((place) => place.point), ...lines.flatMap((line) => line.path)];
  // The left side has the zoom buttons.
  map.fitBounds(points, { paddingTopLeft: [76, PIN], paddingBottomRight: [PIN, PIN], maxZoom: CLOSEST_START });
  L.control.zoom({ zoomInTitle: words.map_zoom_in, zoomOutTitle: words.map_zoom_out }).addTo(map);

  let hasTiles = false;
  // OpenStreetMap refuses requests without a referrer. This one names the site and no page.
  L.tileLayer(settings.tiles, { maxZoom: settings.max_zoom, referrerPolicy: "strict-origin" })
    .on({ tileload: () => (hasTiles = true), load: () => onTiles(hasTiles) })
    .addTo(map);
  const route = { className: "route", weight: 5, interactive: false };
  for (const { path, isDashed } of lines) L.polyline(path, { ...route, dashArray: isDashed && "1 10" }).addTo(map);
  const markers = L.layerGroup().addTo(map);
  const placeMarkers = () => {
    markers.clearLayers();
    for (const group of overlapping(places, map)) addMarker(L, markers, group);
  };
  map.on("zoomend", placeMarkers);
  placeMarkers();

  // Escape would otherwise close the embedded chat too.
  canvas.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !canvas.querySelector(".leaflet-popup")) return;
    event.preventDefault();
    map.closePopup();
  });
  return map;
}

/** Places whose markers would hide each other at this zoom share one. */
function overlapping(places, map) {
  const groups = [];
  for (const place of places) {
    const near = groups.find(([first]) => map.project(first.point).distanceTo(map.project(place.point)) < PIN);
    if (near) near.push(place);
    else groups.push([place]);
  }
  return groups;
}

function addMarker(L, layer, places) {
  const names = places.map(({ label, name }) => (label ? `${label}. ${name}` : name));
  const labels = places.flatMap((place) => place.label ?? []).join(", ");
  const className = places.every((place) => place.isLoose) ? "loose" : "";
  const html = el("span", { className }, labels, places.some((place) => !place.label) && icon("flag"));
  const marker = L.marker(places[0].point, {
    icon: L.divIcon({ html, className: "pin", iconSize: [PIN, PIN], popupAnchor: [0, -PIN / 3] }),
    riseOnHover: true,
  });
  const popup = el("div", {}, names.map((name) => el("p", { dir: "auto" }, name)));
  const node = marker.bindPopup(popup, { closeButton: false, maxWidth: 200 }).addTo(layer).getElement();
  node.ariaLabel = names.join(", ");
  // Leaflet answers only to Enter.
  node.addEventListener("keydown", (event) => {
    if (event.key !== " ") return;
    event.preventDefault();
    marker.togglePopup();
  });
}
