// This follows links, and keeps track of the position on view.
let main;

// These are the section on view, its address, and the links of its moves.
let shown;
let here;
let moves = [];

// Go to an address. Its link would not do: in a frame, a link may load the page around it.
function go(address) {
  if (edges) return playHidden(address);
  // A move may lead back to where it began.
  if (address == here) return show(shown);
  location.hash = address;
  if (location.hash == address) return arrive();
  // A file in a sandbox, or a data: address, may not follow even its own links. It may add to
  // its history, though, and the page's style heeds an address that Back has led to.
  history.pushState(null, "", address);
  history.pushState(null, "", "#");
  history.back();
}

// Catch up with the address, whoever has changed it.
function arrive() {
  const address = location.hash || "#start";
  if (edges || !shown) return;
  if (address == here && history.state?.length == trail.length) return;
  const edge = edgeAt(address);
  const wasMove = moves.some((link) => link.hash == address);
  keepTrail(address, wasMove);
  show(sectionAt(address));
  keepEntry(wasMove);
  if (here) announce(edge == shown ? one("p", edge) : edge);
  here = address;
}

// Take a section as the one on view.
function show(section) {
  for (const hint of all(".hint", shown)) hint.open = false;
  shown = section;
  moves = all("td a,nav:not(.onward) a", shown);
  movingTap = latestTap;
  latestTap = null;
  setTyped("");
  claimSwipes();
  drawGuesses();
  // A slow phone takes a while to draw, and nobody aims at what is not yet drawn.
  drawnAt = performance.now();
  requestAnimationFrame(() => setTimeout(() => (drawnAt = performance.now())));
}

// Give a sentence the focus, so that a screen reader says it and Tab goes on from there.
function announce(sentence) {
  sentence.tabIndex = -1;
  sentence.ariaDescribedByElements = all("h2", shown);
  sentence.focus({ preventScroll: true, focusVisible: false });
}

// This listener comes last, so any other may take a click for itself.
addEventListener("click", (event) => {
  const control = event.target.closest("a[href^='#'],button");
  if (!control || isTaken(event)) return;
  if (control.href) {
    event.preventDefault();
    go(control.leadsTo ?? control.hash);
  } else if (control.id == "undo") undo();
  else if (control.matches(".dice *")) go(throwIn(shown).hash);
});

listen("hashchange", arrive);
// In a game that repeats, Back may lead to the same address.
listen("popstate", () => setTimeout(arrive));
listen("DOMContentLoaded", () => {
  shown = one("#start");
  main = one("main");
  main.after(echo);
  if (main.hidden) hideSections();
  recall();
  arrive();
});
