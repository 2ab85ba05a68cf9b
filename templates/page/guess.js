// This draws a guess as tiles or pegs, and follows the link that a row of tiles spells.

// A tap turns a tile from grey to yellow to green.
const NEXT_MARK = { ".": "y", y: "g", g: "." };

// The row holds the present guess.
let row;
// Only a game with tiles has this button.
let send;
// This is the earlier answer that was tapped in order to change it.
let toChange;
// The next key colours the tile in this place.
let cursor;

// Return a tile or a peg for each letter of the word that ends an element's text.
function tilesOf(source, tag, marks) {
  const word = source.textContent.match(/(\S+?)[?.]?$/)[1];
  return (source.dataset.letters?.split(" ") ?? [...word]).map((letter, place) => {
    const tile = document.createElement(tag);
    tile.append(letter);
    tile.dataset.mark = send ? marks?.[place] ?? "." : letter;
    return tile;
  });
}

// Turn each line of a key's answers so far into a link to its question. The lines are taken
// from the last to the first, along the moves that lead to the section on view.
function linkAnswers(asked) {
  const lines = asked.textContent.split("\n");
  let section = shown;
  asked.replaceChildren();
  for (const line of lines.reverse()) {
    const move = one('nav [href="#' + section.id + '"]');
    const link = document.createElement("a");
    const answer = document.createElement("em");
    // An answer that was given before the page's start has no move.
    if (move) {
      section = move.closest("section");
      link.href = "#" + section.id;
      answer.append(move.text);
    }
    link.append(line.slice(0, line.length - answer.textContent.length), answer);
    asked.prepend(link);
  }
}

// Draw the guesses of the section on view, and close what explained the last one.
function drawGuesses() {
  for (const reason of all("#misfit,#mistaken")) reason.open = false;
  row = one("#row");
  send = one("#send");
  const asked = one(".asked:not(:empty,:has(*))", shown);
  if (asked) linkAnswers(asked);
  if (!row) return;
  for (const earlier of all(".asked>*", shown)) {
    earlier.dir = "auto";
    earlier.replaceChildren(...tilesOf(earlier, "i", earlier.title));
  }
  const guess = one("pre,h2", shown);
  row.replaceChildren(...tilesOf(guess, send && moves[0] ? "button" : "i", toChange));
  guess.before(row);
  toChange = "";
  cursor = 0;
}

function colourTile(tile, mark) {
  tile.dataset.mark = mark;
  tile.focus();
  one("#misfit").open = false;
}

// Follow the link that the tiles spell, or else say why there is none.
function sendRow() {
  const answer = all("*", row).map((tile) => tile.dataset.mark).join("");
  const link = moves.find((move) => nameOf(move) == answer);
  link?.click();
  one("#misfit").open = !link;
  if (!link) announce(one("#misfit p"));
}

addEventListener("click", (event) => {
  const control = event.target.closest("a,button");
  if (control?.href) toChange = control.matches(".asked *") ? control.title : "";
  else if (control?.dataset.mark) colourTile(control, NEXT_MARK[control.dataset.mark]);
  else if (control?.id == "send") sendRow();
});

listen("keydown", (event) => {
  if (!send || !moves[0] || isTaken(event)) return;
  const key = event.key.toLowerCase().replace(/^b$/, ".");
  const tiles = row.children;
  if (NEXT_MARK[key]) colourTile(tiles[cursor++ % tiles.length], key);
  else if (key == "backspace" && cursor) colourTile(tiles[--cursor % tiles.length], ".");
  else if (key == "enter" && !event.target.matches("a,summary,#undo")) sendRow();
  else return;
  event.preventDefault();
});
