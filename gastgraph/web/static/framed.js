// The chat page's half of embed.js: what it does in a frame on another site.

const isFramed = parent !== window;

/** The language that the address asks for, as in `?lang=de-AT`. */
export const askedLanguage = new URLSearchParams(location.search).get("lang")?.toLowerCase().split(/[-_]/)[0];

// Any site may be listening, so nothing of the conversation goes this way.
const tellHost = (message) => isFramed && parent.postMessage(message, "*");

export const labelFrame = (title, close, lang) => tellHost({ gastgraph: "labels", title, close, lang });

/** In a frame, focus waits for the host's word: the guest may be typing on the page around it. */
export function focusWhenWanted(takeFocus) {
  if (!isFramed) return takeFocus();
  addEventListener("message", ({ source, data }) => {
    if (source === parent && data?.gastgraph === "focus") takeFocus();
    if (source === parent && data?.gastgraph === "closed") dispatchEvent(new Event("chat-closed"));
  });
  tellHost({ gastgraph: "ready" });
}

addEventListener("keydown", (event) => {
  if (document.querySelector("dialog[open]")) return; // Escape closes only that
  if (event.key === "Escape" && !event.defaultPrevented && !event.isComposing) tellHost({ gastgraph: "close" });
});
