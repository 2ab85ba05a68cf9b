"""Reading the outline of a script in a programming language.

The *body* of a script is its game: the prints, prompts, chains of `if` and functions. The
*helper* is the rest, which reads an answer. `syntax` gives the kinds of line in a body.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress

from generator.checks.script.machine import Machine, Node
from generator.checks.script.read.syntax import (
    HELPER_FOLLOWS,
    HIDES_THROWS,
    SPELLING,
    SYNTAXES,
    decode,
    matcher,
    spills_over,
)
from generator.checks.wording import wording_in
from generator.support import progress

INDENT = 4
#: This matches a line of a helper that could replace a function of the body.
REDEFINES = r"(?:def )?(?:play\b(?!\(\)$)|at_|from_[0-9])"
#: The body starts at the first line of one of these kinds that stands at the margin.
OPENS_THE_BODY = ("function", "more", "main", "say", "call")
#: This is the meaning of a line that has none of the known forms.
NO_FORM = ("", 0, 0, 0)


class Misplaced(Exception):
    """A line of a known form stands where no script has one."""


class ProgramReader:
    """A parser that builds the outline of one script, a line at a time."""

    def __init__(self, language: str, hides_throws: bool = False) -> None:
        """Prepare to read. A module has no helper, so `hides_throws` speaks for it."""
        self._syntax = SYNTAXES[language]
        self._pattern, self._meanings = matcher(language)
        self.outline = Machine(hides_throws=hides_throws)
        #: These are the prompts whose chains of `if` are open, the innermost last.
        self._chains: list[Node] = []
        #: The next line adds to this node.
        self._node: Node | None = None
        self._in_function = False
        self._in_else = False
        #: This is set once the code with which the game starts has been met.
        self._began = False
        #: This is set if a Python game is a function, which the helper may then follow.
        self._has_main = False
        #: The menus of these prompts stand in the helper, under a shorter text.
        self._looked_up: list[Node] = []
        self._spellings: dict[str, str] = {}
        #: This is set by a throw that only a hidden game has.
        self._has_silent_throw = False
        #: This is set by a throw that says which outcomes to announce, as no hidden one does.
        self._has_told_throw = False

    def read(self, lines: Iterable[str], in_body: bool = False) -> Machine:
        """Return the outline of a script. Its helper is left for a real run to judge."""
        syntax = self._syntax
        match = self._pattern.fullmatch
        numbered = enumerate(lines, 1)
        for number, line in numbered:
            unindented = line.lstrip(" \t")
            margin = len(line) - len(unindented)
            words = unindented.rstrip(" \r\n")
            is_comment = words.startswith(syntax.comment)
            if (is_comment or not in_body) and spills_over(words, syntax):
                self._note_foreign(f"line {number}: {words:.80}")
            if not words or is_comment:
                continue
            if self._has_main and not margin and re.fullmatch(HELPER_FOLLOWS, words):
                self._read_the_rest(numbered)
                break
            found = match(words)
            kind, name, text, more = (
                self._meanings[found.lastindex or 0] if found else NO_FORM
            )
            in_body = in_body or (margin == syntax.margin and kind in OPENS_THE_BODY)
            if not in_body:
                self._take_helper(line)
                continue
            if kind == "idle":
                self.outline.helper.append(line)
            try:
                if not found or (syntax.indented and "\t" in line[:margin]):
                    raise Misplaced
                if syntax.indented:
                    self._close_by_indentation(kind, margin)
                self._take(
                    kind, found[name], decode(found[text], syntax.base) if text else ""
                )
                if more and found[more] and self._node:
                    self._node.more = decode(found[more], syntax.base)
                    self._has_told_throw |= kind == "throw" and bool(self._node.more)
            except (Misplaced, ValueError):
                self._note_foreign(f"line {number}: {words:.80}")
            if not number % 65536:
                progress.report("reading", number, "lines")
        return self._finish()

    def _finish(self) -> Machine:
        """Complete the outline with what is known only after the last line, and return it."""
        outline = self.outline
        helper = "".join(outline.helper)
        outline.wording = wording_in(helper)
        outline.hides_throws |= bool(re.search(HIDES_THROWS, helper))
        if self._has_told_throw if outline.hides_throws else self._has_silent_throw:
            self._note_foreign("its throws do not fit the function that makes them")
        for prompt in self._looked_up:
            prompt.menu = self._spellings.get(prompt.menu or "", "")
        if self._is_unfinished() or (self._chains and not self._syntax.indented):
            self._note_foreign("it stops in the middle")
        if not self._began and not outline.functions:
            self._note_foreign("it has no game")
        return outline

    def _note_foreign(self, cause: str) -> None:
        """Keep the first sign that the script is not as ifprint writes it."""
        self.outline.foreign = self.outline.foreign or cause

    def _take_helper(self, line: str) -> None:
        self.outline.helper.append(line)
        if self._syntax.loose in line:
            self.outline.loose = True

    def _read_the_rest(self, numbered: Iterable[tuple[int, str]]) -> None:
        """Read a helper that follows the body, and must not replace any of it."""
        syntax = self._syntax
        for number, line in numbered:
            words = line.strip(" \t\r\n")
            spelling = re.fullmatch(SPELLING, line.rstrip())
            if spelling:
                with suppress(ValueError):
                    moves = decode(spelling[1], syntax.base)
                    self._spellings[moves] = decode(spelling[2], syntax.base)
                    continue
            self._take_helper(line)
            if spills_over(words, syntax) or re.match(REDEFINES, words):
                self._note_foreign(f"line {number}: {words:.80}")

    def _is_unfinished(self) -> bool:
        """Return whether the last line opened a block that is still empty."""
        node = self._node
        return self._in_else or bool(node and not (node.text or node.branches))

    def _close_by_indentation(self, kind: str, margin: int) -> None:
        """Close the blocks that a line of Python at this margin has left."""
        self._in_function &= margin > 0
        # This many chains of `if` must be open for a line to stand at this margin.
        wanted = 0.0
        if kind != "idle":
            wanted = margin / INDENT - (1 if self._in_function else 0)
        if kind in ("elif", "else"):
            wanted += 1
        while len(self._chains) > max(wanted, 0):
            self._take("close", "", "")
        if len(self._chains) != wanted or (kind == "idle" and self._in_function):
            raise Misplaced

    def _take(self, kind: str, name: str, text: str) -> None:
        """Add one line of the body to the outline, or raise Misplaced."""
        if kind == "setup":
            return
        if (
            kind not in ("if", "say", "show", "call", "onward", "throw", "relay")
            and self._is_unfinished()
        ):
            raise Misplaced
        if kind in ("if", "elif"):
            self._take_branch(kind, text)
        elif kind in ("say", "show", "call"):
            self._take_output(kind, name, text)
        elif kind in ("ask", "look up", "throw", "relay"):
            self._take_prompt(kind, name, text)
        else:
            self._take_frame(kind, name)

    def _take_branch(self, kind: str, answer: str) -> None:
        """Open the branch for an answer. An `if` also starts its prompt's chain."""
        chains = self._chains
        if kind == "if":
            prompt = self._node
            if not prompt or prompt.menu is None or prompt.branches:
                raise Misplaced
            prompt.branches = {}
            chains.append(prompt)
        if not chains or chains[-1].branches is None or chains[-1].rest:
            raise Misplaced
        self._node = Node()
        chains[-1].branches.setdefault(answer, self._node)

    def _take_output(self, kind: str, function: str, text: str) -> None:
        """Add a line that prints a text, or that hands it to a function to print."""
        if not self._node and not (self._chains or self._in_function or self._began):
            self._node = self.outline.start
            self._began = True
        node = self._node
        if not node or node.menu is not None:
            raise Misplaced
        is_function = self._is_function(node)
        # A function's first line, and no other, shows the text that its caller gave it.
        must_show = is_function and not node.text
        if must_show != (kind == "show") or (is_function and kind == "call"):
            raise Misplaced
        if kind == "call":
            node.text += text
            node.call = function
            self._node = None
        else:
            node.text += text + "\n"

    def _is_function(self, node: Node) -> bool:
        """Return whether the open node is the body of a function that takes a text."""
        return self._in_function and not self._chains and node is not self.outline.start

    def _take_prompt(self, kind: str, odds: str, menu: str) -> None:
        """Add a line that asks for a move, or that throws the dice."""
        node = self._node
        if not node or node.menu is not None:
            raise Misplaced
        is_throw = kind in ("throw", "relay")
        # A function that has not shown its caller's text must hand that to its throw.
        must_relay = self._is_function(node) and not node.text
        if must_relay != (kind == "relay") or not (node.text or is_throw):
            raise Misplaced
        node.menu = menu
        if is_throw:
            self._has_silent_throw |= not node.text
            node.odds = odds
            self.outline.throws = True
        elif kind == "look up":
            self._looked_up.append(node)

    def _take_frame(self, kind: str, name: str) -> None:
        """Add a line that opens or closes a function, or that ends a chain of `if`."""
        chains = self._chains
        in_else = self._in_else
        self._node = None
        self._in_else = kind == "else"
        if kind == "close":
            if chains:
                chains.pop()
            else:
                self._in_function = False
        elif kind in ("else", "onward"):
            if not chains or in_else != (kind == "onward") or chains[-1].rest:
                raise Misplaced
            chains[-1].rest = name if kind == "onward" else ""
        elif chains or (kind != "idle" and (self._in_function or self._began)):
            raise Misplaced
        elif kind == "main":
            self._node = self.outline.start
            self._in_function = True
            self._began = True
            self._has_main = self._syntax.indented
        elif kind in ("function", "more"):
            takes_move = name.startswith("from_") and "more" in self._syntax.forms
            if name in self.outline.functions or takes_move != (kind == "more"):
                raise Misplaced
            # The rest of a long chain has its answer already.
            self._node = Node(menu="" if name.startswith("from_") else None)
            self.outline.functions[name] = self._node
            self._in_function = True


def read_program(path: str, language: str) -> Machine:
    """Return the outline of the script in a file."""
    with open(
        path, encoding="utf-8-sig", errors="surrogateescape", newline="\n"
    ) as file:
        return ProgramReader(language).read(file)
