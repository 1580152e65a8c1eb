// The server's endpoints. Addresses are relative, so the page also works under a proxy's path prefix.

const TIMEOUT_MS = 30_000;
// The first spoken message after an install waits for the models to be downloaded.
const VOICE_TIMEOUT_MS = 120_000;
const PROBLEM_BY_STATUS = { 413: "error_too_long", 429: "error_too_fast" };

export async function fetchPage() {
  const response = await fetch("page.json", { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`page.json: status ${response.status}`);
  return response.json();
}

/** Resolves to {available, max_seconds}. The chat works without it. */
export const fetchVoice = () =>
  fetch("webhooks/voice/", { signal: AbortSignal.timeout(TIMEOUT_MS) })
    .then((response) => response.json())
    .catch(() => ({ available: false }));

/** Resolves to {reply}, or to {problem} with the key of the string that explains it. A retry keeps its `id`. */
export const postMessage = (sender, message, metadata, id) =>
  post("webhooks/rest/webhook", { sender, message, metadata, message_id: id }, TIMEOUT_MS, (messages) => ({
    reply: joinMessages(messages),
  }));

/** As postMessage. A reply comes with `transcript`, which is empty if nothing was heard, and `speech`. */
export async function postRecording(sender, recording, metadata) {
  const audio = await base64Of(recording);
  const outcome = await post("webhooks/voice/webhook", { sender, audio, metadata }, VOICE_TIMEOUT_MS, (body) => ({
    reply: joinMessages(body.messages),
    transcript: body.transcript,
    speech: body.speech,
  }));
  return outcome.problem === "error_too_fast" ? { problem: "error_busy" } : outcome;
}

/** Resolves to {news}, or to {problem, status}. */
export const postHandover = (route, body) => post(`webhooks/handover/${route}`, body, TIMEOUT_MS, (news) => ({ news }));

/** Resolves to whether the mark is stored. Null takes it back. */
export const postMark = (sender, id, mark) =>
  post("webhooks/rest/mark", { sender, message_id: id, mark }, TIMEOUT_MS, () => ({})).then(({ problem }) => !problem);

function base64Of(blob) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result?.split(",").at(-1) ?? "");
    reader.readAsDataURL(blob);
  });
}

async function post(address, body, timeout, read) {
  let response;
  try {
    response = await fetch(address, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(timeout),
    });
  } catch {
    return { problem: "error_network" };
  }
  if (!response.ok) return { problem: PROBLEM_BY_STATUS[response.status] ?? "error_server", status: response.status };
  return response
    .json()
    .then(read)
    .catch(() => ({ problem: "error_server" }));
}

/** Rasa spreads one reply over several messages. Each question has a part, which ends in its answer object. */
function joinMessages(messages) {
  const groups = [[]];
  for (const message of messages) {
    const isLast = !messages.slice(messages.indexOf(message) + 1).some((it) => it.custom?.answer);
    groups.at(-1).push(message);
    if (message.custom?.answer && !isLast) groups.push([]);
  }
  const [first, ...further] = groups.map((group) => ({
    text: group.flatMap((message) => message.text ?? []).join("\n\n"),
    buttons: group.flatMap((message) => message.buttons ?? []),
    answer: group.find((message) => message.custom?.answer)?.custom.answer ?? {},
  }));
  const isPassedOn = messages.some((message) => message.custom?.passed_on);
  if (!first.text && !first.answer.lead && !isPassedOn) throw new Error("The reply is empty.");
  return { ...first, further, isPassedOn };
}
