// The guest's position, which is asked of the browser only at their word.

import { showHint } from "./composer.js";
import { pageStrings } from "./language.js";
import { session } from "./session.js";

const OPTIONS = { timeout: 15_000, maximumAge: 60_000 };

let stops = 0;

/** A position that the browser is still looking for is dropped too. */
export function stopSharing() {
  stops += 1;
  session.position = null;
}

/** The browser's prompt can stay open while the guest moves on, so `onShared` hears if `turn` is still the latest. */
export function shareLocation(turn, onShared) {
  const isLatest = () => session.turns.at(-1) === turn;
  const stopsBefore = stops;
  const found = ({ coords }) => {
    if (!session.turns.includes(turn) || stops !== stopsBefore) return;
    // Four decimals are about ten metres: all that "near me" needs.
    session.position = { lat: Number(coords.latitude.toFixed(4)), lon: Number(coords.longitude.toFixed(4)) };
    onShared(isLatest());
  };
  showHint(pageStrings().location_waiting);
  navigator.geolocation.getCurrentPosition(found, () => isLatest() && showHint(pageStrings().location_failed), OPTIONS);
}
