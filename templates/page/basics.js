// The files of this folder become a page's one script, in the order of their names. It knows no
// rules, and only follows links. play.js does that, and each other file adds one comfort.
// They keep the rules of generator/support/short_script.py, which shortens them.
document.documentElement.classList.add("js");

const one = (selector, parent = document) => parent.querySelector(selector);
const all = (selector, parent = document) => [...parent.querySelectorAll(selector)];
const listen = (type, listener) => addEventListener(type, listener, true);

// Tell whether an event is the browser's own shortcut, or has been dealt with already.
const isTaken = (event) =>
  event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;

// An address, such as "#start", names an edge: a section, or one of its opening paragraphs.
const edgeAt = (address) => document.getElementById(address.slice(1)) ?? one("#start");
const sectionAt = (address) => edgeAt(address).closest("section");

// A link's title names its move, unless its text does.
const nameOf = (link) => link.title || link.textContent;
