// A double tap plays once: after a tap that changes the position, another on the same spot is
// dropped if it comes too soon. A tap anywhere else always counts.

// These are in milliseconds. One button may be tapped quickly on purpose, a cell less so, and
// nobody means to play on a board that has only just come up from a list.
const BUTTON_WAIT = 220;
const CELL_WAIT = 300;
const LIST_WAIT = 500;

// A finger that taps twice strays by at most this many pixels, or most of a small cell.
const STRAY = 30;

let latestTap;
let movingTap;
let drawnAt;

// Tell whether a tap is the second half of a double tap.
function isSlip(tap) {
  const first = movingTap.target;
  const second = tap.target;
  const distance = Math.hypot(tap.x - movingTap.x, tap.y - movingTap.y);
  if (distance > Math.min(STRAY, second.offsetWidth * 0.7)) return false;
  if (!first.closest("td") && first.textContent == second.textContent) {
    return tap.timeStamp - movingTap.timeStamp < BUTTON_WAIT;
  }
  return tap.timeStamp - drawnAt < (first.matches("[id^=list-]") ? LIST_WAIT : CELL_WAIT);
}

// Drop a slip. Pressing down counts too, since that is what picks a man up.
function onTap(tap) {
  // A click by a key or by this script has no count of taps.
  if (!tap.detail) return;
  if (movingTap && isSlip(tap)) {
    tap.preventDefault();
    tap.stopPropagation();
  } else latestTap = tap;
}

listen("mousedown", onTap);
listen("click", onTap);
