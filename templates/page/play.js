"use strict";
document.documentElement.className = "js";

// A second tap within this many milliseconds is taken for a slip of the finger.
const DOUBLE_TAP = 300;
let lastTap = -Infinity;

// Tell whether a tap follows another too closely. A slow phone may handle it much later.
function isTooSoon(tap) {
  if (!tap.isTrusted) return false;
  if (tap.timeStamp - lastTap < DOUBLE_TAP) return true;
  lastTap = tap.timeStamp;
  return false;
}

// Return one of the outcomes inside an element, picked by their odds, if it has any.
function throwIn(element) {
  const outcomes = [...element.querySelectorAll("a[data-odds]")];
  if (!outcomes.length) return null;
  const weights = outcomes.map((outcome) => Number(outcome.dataset.odds));
  let left = Math.random() * weights.reduce((sum, weight) => sum + weight, 0);
  for (const [place, outcome] of outcomes.entries()) {
    left -= weights[place];
    if (left < 0) return outcome;
  }
  return outcomes.at(-1);
}

// Return the lines of a paragraph.
function linesOf(paragraph) {
  const texts = [...paragraph.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
  return texts.map((text) => text.data);
}

// Return a new paragraph that holds this text.
function paragraphOf(text) {
  const paragraph = document.createElement("p");
  paragraph.textContent = text;
  return paragraph;
}

// A hidden game takes its sections out of the page, and shows a copy of one at a time.
// It follows links by itself, so the address and the browser's history never change.
class HiddenGame {
  constructor(main) {
    this.main = main;
    this.earlier = main.querySelector(".earlier");
    this.said = main.querySelector(".said");
    // For each link's target, this holds its section and the sentences said on the way in.
    this.edges = new Map();
    for (const section of main.querySelectorAll("section")) this.takeOut(section);
    this.shown = main.appendChild(document.createElement("section"));
    this.deal();
    main.hidden = false;
    document.querySelector("#restart").addEventListener("click", (tap) => {
      tap.preventDefault();
      this.deal();
      this.said.focus();
    });
  }

  takeOut(section) {
    const first = section.querySelector("p");
    this.edges.set(`#${section.id}`, { section, lines: linesOf(first) });
    first.replaceChildren();
    for (const paragraph of section.querySelectorAll("p[id]")) {
      this.edges.set(`#${paragraph.id}`, { section, lines: linesOf(paragraph) });
      paragraph.remove();
    }
    section.removeAttribute("id");
    section.removeAttribute("data-says");
    section.remove();
  }

  deal() {
    this.earlier.replaceChildren();
    this.main.classList.remove("begun");
    this.follow("#start");
  }

  play(target) {
    const lines = [...this.said.children].map((line) => line.textContent);
    if (lines.length) this.earlier.append(paragraphOf(lines.join(" ")));
    this.main.classList.add("begun");
    this.follow(target);
    this.earlier.scrollTop = this.earlier.scrollHeight;
    this.said.focus({ preventScroll: true });
  }

  // Make every throw from a target on, and show the turn or the ending that they lead to.
  follow(target) {
    let edge = this.edges.get(target);
    const lines = [...edge.lines];
    for (let outcome = throwIn(edge.section); outcome; outcome = throwIn(edge.section)) {
      edge = this.edges.get(outcome.getAttribute("href"));
      lines.push(...edge.lines);
    }
    this.said.replaceChildren(...lines.map(paragraphOf));
    this.show(edge.section);
  }

  show(section) {
    const copy = section.cloneNode(true);
    copy.classList.add("shown");
    for (const link of copy.querySelectorAll("a[href^='#']")) {
      // A browser shows where a link leads, and that would tell two deals apart.
      const target = link.getAttribute("href");
      link.setAttribute("href", "#");
      link.addEventListener("click", (tap) => {
        if (tap.defaultPrevented) return;
        tap.preventDefault();
        this.play(target);
      });
    }
    this.shown.replaceWith(copy);
    this.shown = copy;
    scrollTo(0, 0);
  }
}

// Drop the second tap of two, and throw the dice if their button is tapped.
function onTap(tap) {
  if (!tap.target.closest("main :is(a, button)")) return;
  if (isTooSoon(tap)) tap.preventDefault();
  else if (tap.target.matches(".dice button")) throwIn(tap.target.parentNode)?.click();
}

addEventListener("click", onTap, { capture: true });
addEventListener("DOMContentLoaded", () => {
  const main = document.querySelector("main[hidden]");
  if (main) new HiddenGame(main);
});
