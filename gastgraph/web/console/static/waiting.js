// The changes that wait to be published, beside the values that they concern.

import { get } from "./api.js";
import { badge, div, span } from "./ui.js";
import { valueNode } from "./values.js";
import { t } from "./words.js";

export const waitingBadge = () => badge(t("waiting to be published"), "warm");

/** `values` are all that the property will have, or undefined if nothing waits. */
export function waitingRows(key, values) {
  if (!values) return [];
  const shown = values.length ? values.map((value) => valueNode(value, key)) : [t("No value")];
  return shown.map((node) => div("value waiting", span("text", node), waitingBadge()));
}

/** Resolves to a function that gives the rows for a thing's property. */
export async function loadWaiting() {
  const waiting = await get("edits/waiting");
  return (entity, key) =>
    (key === "position" ? ["latitude", "longitude"] : [key]).flatMap((of) => waitingRows(of, waiting[entity]?.[of]));
}
