// An open hint, such as "Best: 1, 5", marks the cells or the buttons of its moves.
listen("toggle", (event) => {
  const hint = event.target;
  const section = hint.closest("section");
  if (!hint.matches(".hint")) return;
  for (const marked of all(".best", section)) marked.classList.remove("best");
  if (!hint.open) return;
  const named = hint.lastChild.textContent.split(/Best: |, /);
  for (const link of moves.filter((move) => named.includes(nameOf(move)))) {
    // A move of two taps is hidden until its man is picked, so the man is marked too.
    for (const part of [link, link.closest("td > span")]) part?.classList.add("best");
  }
});
