// Every node of the page is made here. Strings become text nodes, so no text is ever read as HTML.

export const byId = (id) => document.getElementById(id);

/** An element with the given properties. Absent children are left out. */
export function el(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flat().filter(Boolean));
  return node;
}

export function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

export const icon = (name) =>
  svg("svg", { class: "icon", "aria-hidden": "true" }, svg("use", { href: `#icon-${name}` }));

export const button = (className, onclick, ...children) =>
  el("button", { type: "button", className, onclick }, ...children);

/** A link that opens beside the chat, or null unless the address is http(s). */
export function webLink(address, className, ...children) {
  let url;
  try {
    url = new URL(address);
  } catch {
    return null;
  }
  if (!["http:", "https:"].includes(url.protocol)) return null;
  return el("a", { href: url.href, className, target: "_blank", rel: "noopener noreferrer" }, ...children);
}

/** Fills in the elements that name a string in data-text or data-label. */
export function translate(root, strings) {
  for (const node of root.querySelectorAll("[data-text]")) node.textContent = strings[node.dataset.text];
  for (const node of root.querySelectorAll("[data-label]"))
    node.setAttribute("aria-label", strings[node.dataset.label]);
}

/** Puts values in place of a string's {marks}. */
export const fill = (text, values) => text.replace(/\{(\w+)\}/g, (mark, name) => values[name] ?? mark);
