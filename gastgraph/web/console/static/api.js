// Calls to the server. A refusal is thrown as an Error that says why, in the reader's language.

import { refusalWords } from "./reasons.js";
import { session } from "./session.js";
import { toldProblem } from "./told.js";
import { capitalised, t } from "./words.js";

export { session };
export const can = (role) => session.roles.includes(role);

export const query = (values) => {
  const text = new URLSearchParams(Object.entries(values).filter(([, value]) => value)).toString();
  return text && `?${text}`;
};

export async function send(address, { headers, ...options }) {
  let reply;
  try {
    reply = await fetch(address, { ...options, headers: { "X-CSRF-Token": session.csrf ?? "", ...headers } });
  } catch {
    throw new Error(t("The server does not answer. Check the connection, and try again."));
  }
  if (reply.ok) return reply;
  if (reply.status === 401 && session.name) location.reload();
  const unreadable = t("The server has a fault (number {status}). Try again in a moment.", { status: reply.status });
  const { message = unreadable, details } = await reply.json().catch(() => ({}));
  throw Object.assign(new Error(capitalised(message)), { status: reply.status, details });
}

/** A File is sent as it is, and any other body as JSON. */
export async function api(method, path, body) {
  const isJson = body !== undefined && !(body instanceof File);
  const headers = { "Content-Type": isJson ? "application/json" : "application/octet-stream" };
  const options = { method, headers, body: isJson ? JSON.stringify(body) : body };
  const reply = await send(`console/api/${path}`, options).catch((error) => {
    if (error.status === 429) error.message = t("Too many attempts. Wait a few minutes, and try again.");
    throw Object.assign(error, { message: refusalWords(error.details ?? {}) ?? toldProblem(error.message) });
  });
  return reply.status === 204 ? null : reply.json();
}

export const get = (path, values = {}) => api("GET", path + query(values));
export const post = (path, body) => api("POST", path, body);
