// The console's sentences. Each is written in English where it is used, whole, with {names} for what varies.

export function t(sentence, values = {}) {
  return sentence.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}
