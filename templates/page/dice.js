// Return the link of one of a section's outcomes, picked by their odds, if it has any.
function throwIn(section) {
  const outcomes = all("[data-odds]", section);
  let total = 0;
  const bounds = outcomes.map((link) => (total += +link.dataset.odds));
  const drawn = Math.random() * total;
  return outcomes[bounds.findIndex((bound) => drawn < bound)];
}

const isThrow = (section) => one("[data-odds]", section);

// Return the button that throws, if a throw is next and the dice are not the person's own.
const throwButton = () => !one("#own:checked") && one(".dice button", shown);
