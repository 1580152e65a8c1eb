// What one tab remembers across reloads. A turn is {id, shown, message, lang?, reply?, problem?}:
// what the guest saw as their message, what was sent, and what came of it.
// A hand-over adds turns of its own: {staff} holds a person's words, and {note} the key of a string.

const KEY = "gastgraph.chat";
const FORMAT = 1;
// Keeps a long conversation well within the browser's storage quota.
const KEPT_TURNS = 100;

/** randomUUID would need https. */
export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function newSession() {
  // The id is all that guards a conversation with the bot.
  const sender = randomId();
  return { format: FORMAT, sender, pickedLanguage: "", position: null, draft: "", turns: [], handover: null };
}

function loadSession() {
  try {
    const stored = JSON.parse(sessionStorage.getItem(KEY));
    if (stored?.format === FORMAT) return stored;
  } catch {
    // Storage is blocked or damaged: start afresh.
  }
  return newSession();
}

export let session = loadSession();

/** A new conversation keeps the guest's language and what they were typing. */
export function renewSession() {
  session = { ...newSession(), pickedLanguage: session.pickedLanguage, draft: session.draft };
}

export function saveSession() {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ ...session, turns: session.turns.slice(-KEPT_TURNS) }));
  } catch {
    // Storage is blocked or full: the chat goes on, but will not outlive a reload.
  }
}
