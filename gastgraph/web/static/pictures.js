// A card's picture and its credit. Pictures come only from our own server.

import { el, webLink } from "./dom.js";

// Browsers open six connections to a server. Slow pictures must leave some for the next message.
const AT_ONCE = 3;
const OURS = /^\/(pictures\/\w+)$/;
const CREATIVE_COMMONS = /^https?:\/\/creativecommons\.org\/licenses\/([a-z-]+)\/(\d\.\d)/;

const waiting = [];
let loading = 0;

const nearSight = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      nearSight.unobserve(target);
      waiting.push(target);
    }
    loadNext();
  },
  { root: document.getElementById("scroller"), rootMargin: "300px" },
);

function loadNext() {
  while (loading < AT_ONCE && waiting.length) {
    const image = waiting.shift();
    loading += 1;
    for (const end of ["load", "error"])
      image.addEventListener(end, () => {
        loading -= 1;
        loadNext();
      });
    image.src = image.dataset.address;
  }
}

/** {frame, credit}, or {} without a picture. Both go if it cannot be loaded. */
export function renderPicture(picture, words) {
  const address = OURS.exec(picture?.url)?.[1];
  if (!address) return {};
  // The card's name says what it shows, and the feeds say no more.
  const image = el("img", { alt: "", decoding: "async" });
  image.dataset.address = address;
  const frame = el("div", { className: "picture" }, image);
  const terms = licence(picture.licence, words);
  const credit = el("p", { className: "credit" }, `${words.picture}: `, picture.credit, terms && [" · ", terms]);
  image.onload = () => frame.classList.add("loaded");
  image.onerror = () => [frame, credit].forEach((node) => node.remove());
  nearSight.observe(image);
  return { frame, credit };
}

function licence(text, words) {
  const [, terms, version] = CREATIVE_COMMONS.exec(text) ?? [];
  return webLink(text, "", terms ? `CC ${terms.toUpperCase()} ${version}` : words.licence) ?? text;
}
