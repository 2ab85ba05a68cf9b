// The browser's storage remembers the solved entries of a list, and "Use my own dice".

// Return what is stored for this page under a key, after storing `value` if that is given.
function stored(key, value) {
  try {
    key = location.pathname + key;
    if (value != null) localStorage[key] = value;
    return localStorage[key];
  } catch {
    // Where storage is refused, the page just forgets when it is closed.
    return value;
  }
}

// Mark an entry of the list if it is solved. Its key is the digest of its first position.
function markSolved(entry, value) {
  if (stored(edgeAt(entry.hash).dataset.says, value)) entry.classList.add("solved");
}

// Restore what was stored.
function recall() {
  for (const entry of all("[id^=list-]")) markSolved(entry);
  const own = one("#own");
  if (!own) return;
  own.checked = stored("#own");
  own.onchange = () => stored("#own", own.checked ? 1 : "");
}

// Make Restart lead to the start of the entry on view, and note if a move has solved it.
function keepEntry(wasMove) {
  const wayBack = one("[href^='#list-']", shown);
  const entry = wayBack && edgeAt(wayBack.hash);
  one("#restart").href = entry?.hash ?? "#start";
  if (entry && wasMove && /Solved/.test(one("h2", shown)?.textContent)) markSolved(entry, 1);
}
