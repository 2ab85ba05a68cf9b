// A hidden game takes its sections out of the page, and shows a copy of one at a time.
// It follows links by itself, so the address and the browser's history never change.

// For each address of a hidden game, this holds its section and what is said on the way in.
let edges;

// Return a new paragraph that holds this text.
function paragraphOf(text) {
  const paragraph = document.createElement("p");
  paragraph.append(text);
  return paragraph;
}

// Take the sections out of the page, and deal.
function hideSections() {
  edges = {};
  for (const section of all("section")) {
    for (const paragraph of all("p:first-child,p[id]", section)) {
      const texts = [...paragraph.childNodes].map((node) => node.data);
      edges["#" + (paragraph.id || section.id)] = [section, texts.filter(Boolean)];
      if (paragraph.id) paragraph.remove();
      else paragraph.replaceChildren();
    }
    section.removeAttribute("id");
    delete section.dataset.says;
    section.remove();
  }
  main.append(shown);
  main.hidden = false;
  playHidden("#start");
}

// Make every throw from an address on, and show the turn or the ending that they lead to.
function playHidden(address) {
  const earlier = one(".earlier");
  const said = one(".said");
  const before = all("p", said).map((line) => line.textContent);
  const hasBegun = main.classList.toggle("begun", address != "#start");
  if (!hasBegun) earlier.replaceChildren();
  else if (before.length) earlier.append(paragraphOf(before.join(" ")));

  said.replaceChildren();
  let section;
  while (address) {
    const edge = edges[address];
    section = edge[0];
    said.append(...edge[1].map(paragraphOf));
    address = isThrow(section) && throwIn(section).hash;
  }

  const copy = section.cloneNode(true);
  copy.classList.add("shown");
  for (const link of all("a", copy)) {
    // A browser shows where a link leads, and that would tell two deals apart.
    link.leadsTo = link.hash;
    link.href = "#";
  }
  shown.replaceWith(copy);
  show(copy);
  earlier.scrollTop = earlier.scrollHeight;
  scrollTo(0, 0);
  announce(said);
}
