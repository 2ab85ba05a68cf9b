// Typing a move plays it.

// A move that is the start of another is played after a pause of this many milliseconds.
const PAUSE = 900;
let pauseTimer;
let typed = "";

// This shows what has been typed.
const echo = document.createElement("output");
echo.style =
  "position:fixed;top:4px;right:4px;z-index:9;padding:0 .5em;border-radius:.4em;" +
  "font-size:2em;background:var(--glow)";

// Return a move's name without the marks that chess may leave out, as in "dxe8=Q+".
const bare = (text) => (one("[data-look=chequered]") ? text.replace(/[x=+#]/g, "") : text);
const folded = (text) => bare(text).toLowerCase();

// Take this text as what has been typed, and play the move that it names, if it is complete.
// Enter also completes the start of a single move.
function setTyped(text, isEnter) {
  clearTimeout(pauseTimer);
  const wanted = folded(text);
  typed = echo.value = wanted && text;
  if (!typed) return;
  const controls = throwButton() ? [throwButton()] : moves;
  const begun = controls.filter((link) => folded(nameOf(link)).startsWith(wanted));
  const whole = begun.filter((link) => folded(nameOf(link)) == wanted);
  // In chess "bxc3" and "Bxc3" are two moves, so the case decides where it can.
  const named = whole.find((link) => bare(nameOf(link)) == bare(text)) ?? whole[0];
  if (!begun[0]) {
    // Wrong text stays until a pause, or the "f3" of a wrong "Nf3" would be played.
    echo.value += "?";
    if (!controls.some((link) => nameOf(link)[1])) typed = "";
    pauseTimer = setTimeout(setTyped, PAUSE, "");
  } else if (named) {
    if (isEnter || whole.length == begun.length) named.click();
    else pauseTimer = setTimeout(() => named.click(), PAUSE);
  } else if (isEnter && !begun[1]) begun[0].click();
}

addEventListener("keydown", (event) => {
  const key = event.key;
  const isOn = (selector) => event.target.matches(selector);
  if (!shown || isTaken(event) || isOn("input:not(#own),textarea")) return;
  if (key == "Enter" || key == " ") {
    if (isOn("a,button,input,summary,span")) return;
    if (typed) setTyped(key == " " ? typed + key : typed, key != " ");
    else if (throwButton()) throwButton().click();
    else return;
  } else if (/^Arrow/.test(key) && hasDirections()) steer(key.slice(5));
  else if (typed && key == "Backspace") setTyped(typed.slice(0, -1));
  else if (typed && key == "Escape") setTyped("");
  else if (key[1] || event.repeat || (key == "/" && !typed)) return;
  else {
    // With the focus off any control, Enter can end the move.
    announce(echo);
    setTyped(typed + key);
  }
  event.preventDefault();
});
