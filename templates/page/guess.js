"use strict";

// This draws a guess as tiles or pegs, and follows the link that a row of tiles spells.
{
  // A tap turns a tile from grey to yellow to green.
  const NEXT = { ".": "y", y: "g", g: "." };
  const find = (selector) => document.querySelector(selector);
  // The row holds the present guess. Only Wordle has a button that sends it.
  let section, row, send;
  // This is the earlier answer that was tapped in order to change it.
  let toChange = "";
  // The next key colours the tile in this place.
  let cursor = 0;

  // Return a tile for each letter of the word that ends an element's text.
  const tilesOf = (source, tag, marks) => {
    const word = source.textContent.match(/(\S+?)[?.]?$/)[1];
    return (source.dataset.letters?.split(" ") ?? [...word]).map((letter, place) => {
      const tile = document.createElement(tag);
      tile.append(letter);
      tile.dataset.mark = send ? marks[place] ?? "." : letter;
      return tile;
    });
  };

  const show = () => {
    row = find("#row");
    send = find("#send");
    if (!find("#mistaken")) return;
    find("#mistaken").open = find("#misfit").open = false;
    if (!row) return;
    const next = find("section:target") ?? find("#start");
    if (next == section) return;
    section = next;
    for (const earlier of section.firstChild.children) {
      earlier.dir = "auto";
      earlier.replaceChildren(...tilesOf(earlier, "i", earlier.title));
    }
    const guess = section.querySelector("pre, h2");
    const tag = send && guess.matches("pre") ? "button" : "i";
    row.replaceChildren(...tilesOf(guess, tag, toChange));
    guess.before(row);
    toChange = "";
    cursor = 0;
  };

  const colour = (tile, mark) => {
    tile.dataset.mark = mark;
    tile.focus();
    find("#misfit").open = false;
  };

  const sendRow = () => {
    const answer = [...row.children].map((tile) => tile.dataset.mark).join("");
    const link = [...section.lastChild.children].find((link) => link.text == answer);
    link?.click();
    show();
    find("#misfit").open = !link;
  };

  addEventListener("click", ({ target }) => {
    toChange = target.closest(".asked a")?.title ?? "";
    if (target == send) sendRow();
    if (target.matches("#row button")) colour(target, NEXT[target.dataset.mark]);
  });

  addEventListener("keydown", (press) => {
    if (!send?.offsetParent || press.ctrlKey || press.metaKey || press.altKey) return;
    const key = press.key.toLowerCase().replace(/^b$/, ".");
    const tiles = row.children;
    if (NEXT[key]) colour(tiles[cursor++ % tiles.length], key);
    else if (key == "backspace" && cursor) colour(tiles[--cursor % tiles.length], ".");
    else if (key == "enter" && !press.target.matches("a, summary, #undo")) sendRow();
    else return;
    press.preventDefault();
  }, true);

  addEventListener("DOMContentLoaded", show);
  addEventListener("hashchange", show);
}
