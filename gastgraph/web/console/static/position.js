// A position on a map. It starts with the destination's own things; the street map is fetched only when asked for.

import { loadLeaflet } from "../../static/map.js";
import { get } from "./api.js";
import { field, input } from "./forms.js";
import { button, div, el, small, span, webLink } from "./ui.js";
import { t } from "./words.js";

const PAIR = /^\s*(-?\d+[.,]\d+)\s*[,; ]\s*(-?\d+[.,]\d+)\s*$/;
const [ZOOM, PLACES, PIN] = [16, 6, 26];

/** Returns its `node`, and `read`, which gives the two entries. */
export function positionControl(latitude = "", longitude = "") {
  const boxes = [latitude, longitude].map((value) => input("", { value, inputMode: "decimal" }));
  const canvas = el("div", { className: "position-map", role: "group", ariaLabel: t("Map") });
  const tools = div("actions");
  const hint = small(
    t("Click the place, or move the map with the arrow keys and press Enter. Dots are your other things."),
  );
  const point = () => {
    const both = boxes.map(({ value }) => (value.trim() ? Number(value.replace(",", ".")) : NaN));
    return Math.abs(both[0]) <= 90 && Math.abs(both[1]) <= 180 ? both : null;
  };
  let moved = () => {};
  for (const box of boxes)
    box.oninput = ({ inputType }) => {
      const pasted = inputType === "insertFromPaste" && box.value.match(PAIR);
      if (pasted) pasted.slice(1).forEach((value, at) => (boxes[at].value = value));
      moved();
    };

  async function draw() {
    const [L, page] = await Promise.all([loadLeaflet(), fetch("page.json").then((reply) => reply.json())]);
    const around = ([north, east]) => get("edits/neighbours", { latitude: north, longitude: east });
    const first = await around(point() ?? [0, 0]);
    const map = L.map(canvas, { attributionControl: false, maxZoom: page.map?.max_zoom ?? 19, zoomControl: false });
    L.control.zoom({ zoomInTitle: t("Zoom in"), zoomOutTitle: t("Zoom out") }).addTo(map);
    L.control.scale({ imperial: false }).addTo(map);
    const icon = L.divIcon({ className: "position-pin", iconSize: [PIN, PIN] });
    const [pin, dots] = [L.marker([0, 0], { icon, draggable: true, keyboard: false }), L.layerGroup().addTo(map)];
    const dot = ({ name, ...at }) =>
      L.circleMarker(at, { radius: 5, className: "position-dot" }).bindTooltip(span("", name));
    const showDots = (things) => (dots.clearLayers(), things.forEach((thing) => dots.addLayer(dot(thing))));
    const put = (place) => {
      const { lat, lng } = place.wrap();
      [lat, lng].forEach((degrees, at) => (boxes[at].value = String(Number(degrees.toFixed(PLACES)))));
      pin.setLatLng(place).addTo(map);
    };
    moved = () =>
      point() ? (map.setView(point(), map.getZoom() ?? ZOOM), pin.setLatLng(point()).addTo(map)) : pin.remove();
    if (point()) moved();
    else if (first.length)
      map.fitBounds(
        first.map(({ lat, lng }) => [lat, lng]),
        { maxZoom: ZOOM },
      );
    else map.fitWorld();
    showDots(first);
    map.on("click", ({ latlng }) => put(latlng));
    map.on("moveend", () => around(Object.values(map.getCenter().wrap())).then(showDots, () => {}));
    pin.on("dragend", () => put(pin.getLatLng()));
    canvas.onkeydown = (event) => event.key === "Enter" && event.target === canvas && put(map.getCenter());
    new ResizeObserver(() => (canvas.isConnected ? map.invalidateSize() : map.remove())).observe(canvas);
    if (page.map) tools.append(tilesButton(L, map, page.map, tools));
  }

  // A map needs its size, which it has only once it is in sight.
  const sight = new IntersectionObserver(([{ isIntersecting }]) => {
    if (!isIntersecting) return;
    sight.disconnect();
    draw().catch(() => {
      canvas.remove();
      hint.textContent = t("The map cannot be shown. Type the position instead.");
    });
  });
  sight.observe(canvas);
  function read() {
    const texts = boxes.map(({ value }) => value.trim());
    if (texts.some(Boolean) && !point()) throw new Error(t("A position needs both numbers, such as 47.1 and 11.0."));
    return ["latitude", "longitude"].map((property, at) => ({ property, text: texts[at] }));
  }
  const fields = div("fields", field(t("Latitude"), boxes[0]), field(t("Longitude"), boxes[1]));
  return { node: div("stack", canvas, hint, tools, fields), read };
}

function tilesButton(L, map, { tiles, host, credit, credit_url: creditAddress, max_zoom: maxZoom }, tools) {
  function show() {
    const problem = el("small", { role: "status" });
    L.tileLayer(tiles, { maxZoom, referrerPolicy: "origin" })
      .on(
        "tileerror",
        () => (problem.textContent = t("The street map could not be loaded. You can still set the position.")),
      )
      .addTo(map);
    tools.replaceChildren(small(webLink(creditAddress, "", credit) ?? credit), problem);
    map.getContainer().focus();
  }
  return button("button", show, t("Show the street map (contacts {host})", { host }));
}
