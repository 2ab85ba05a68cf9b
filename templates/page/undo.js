// The trail has an item for each earlier entry of the browser's history: the address from which
// the person moved, or "" where there is nothing to take back, as with a throw. Each entry
// stores its own trail, so Undo agrees with Back, with Forward and with a reload.
let trail = [];

// If the browser has not gone back after this many milliseconds, Undo does without it.
const HISTORY_WAIT = 500;
let undoTimer;

// Bring the trail up to date, on the way from `here` to an address.
function keepTrail(address, wasMove) {
  clearTimeout(undoTimer);
  undoTimer = 0;
  if (history.state) trail = history.state;
  else if (wasMove) trail.push(isThrow(shown) || one("[id^=list-]", shown) ? "" : here);
  else {
    // Any other link keeps only the moves that led to its position.
    const kept = trail.findIndex((from) => from && sectionAt(from) == sectionAt(address));
    trail = [...trail, ""].map((from, index) => (index < kept ? from : ""));
  }
  history.replaceState(trail, "");
  // A page whose download was cut short has no toolbar.
  for (const button of all("#undo")) button.disabled = !trail.some(Boolean);
}

// Take back the person's last move, and the throws after it.
function undo() {
  if (undoTimer) return;
  const last = trail.findLastIndex(Boolean);
  const withoutHistory = () => {
    location.replace(location.href.split("#")[0] + trail[last]);
    history.replaceState(trail.slice(0, last), "");
    arrive();
  };
  if (history.length < 2) return withoutHistory();
  history.go(last - trail.length);
  undoTimer = setTimeout(withoutHistory, HISTORY_WAIT);
}
