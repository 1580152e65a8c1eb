// Who is signed in, and the destination's settings. It is filled once, when the console starts.

export const session = { titles: {} };
