// The arrow keys and swipes play the moves that are named after directions.
const DIRECTIONS = {
  Up: /^(up?|n|north)$/i,
  Down: /^(d|down|s|south)$/i,
  Left: /^(l|left|w|west)$/i,
  Right: /^(r|right|e|east)$/i,
};

// A swipe is at least this many pixels long.
const SWIPE = 30;
let swipeStart;

// Return the link of the move in a direction. A lone letter counts only among its like.
function moveTowards(pattern) {
  const names = moves.map(nameOf);
  const areLetters = /^([nsew],)+$|^([udlr],)+$/i.test(names + ",");
  const index = names.findIndex((text) => pattern.test(text) && (text[1] || areLetters));
  return !isThrow(shown) && moves[index];
}

const hasDirections = () => Object.values(DIRECTIONS).some(moveTowards);

// Play the move in a direction, if there is one.
function steer(direction) {
  const link = moveTowards(DIRECTIONS[direction]);
  if (link) link.click();
}

// Keep a swipe on the board from scrolling the page, if it may be a move.
function claimSwipes() {
  if (!hasDirections()) return;
  for (const board of all(".board, pre", shown)) board.style.touchAction = "pinch-zoom";
}

listen("touchstart", (event) => (swipeStart = !event.touches[1] && event.touches[0]));
listen("touchend", (event) => {
  // A finger that scrolls the page stays on the same spot of it, so that is no swipe.
  const right = event.changedTouches[0].pageX - swipeStart.pageX;
  const down = event.changedTouches[0].pageY - swipeStart.pageY;
  if (!swipeStart || Math.hypot(right, down) < SWIPE) return;
  if (Math.abs(right) > Math.abs(down)) steer(right > 0 ? "Right" : "Left");
  else steer(down > 0 ? "Down" : "Up");
});
