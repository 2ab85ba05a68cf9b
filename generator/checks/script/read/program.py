"""Reads the outline of a script in a programming language."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress

from generator.checks.script.machine import Machine, Node
from generator.checks.script.read.syntax import (
    HELPER_FOLLOWS,
    SPELLING,
    SYNTAXES,
    decode,
    matcher,
    spills_over,
)
from generator.checks.wording import wording_in
from generator.support import progress

INDENT = 4
REDEFINES = r"(?:def )?(?:play\b(?!\(\)$)|at_|from_[0-9])"
OPENS_THE_BODY = ("function", "more", "main", "say", "call")


class Misplaced(Exception):
    """A line of a known form stands where no script has one."""


class ProgramReader:
    def __init__(self, language: str) -> None:
        self._syntax = SYNTAXES[language]
        self._pattern, self._meanings = matcher(language)
        self.outline = Machine()
        #: The prompts whose chains are open, and the body that the next line adds to.
        self._chains: list[Node] = []
        self._node: Node | None = None
        self._in_function = self._began = self._in_else = self._has_main = False
        #: The prompts whose menus stand in the helper, under a shorter text.
        self._looked_up: list[Node] = []
        self._spellings: dict[str, str] = {}

    def read(self, lines: Iterable[str], in_body: bool = False) -> Machine:
        """The input helper, which stands outside the body, is left for a real run to judge."""
        outline, syntax, match = self.outline, self._syntax, self._pattern.fullmatch
        numbered = enumerate(lines, 1)
        for number, line in numbered:
            words = line.lstrip(" \t")
            margin, words = len(line) - len(words), words.rstrip(" \r\n")
            is_comment = words.startswith(syntax.comment)
            if (is_comment or not in_body) and spills_over(words, syntax):
                outline.foreign = outline.foreign or f"line {number}: {words:.80}"
            if not words or is_comment:
                continue
            if self._has_main and not margin and re.fullmatch(HELPER_FOLLOWS, words):
                self._read_the_rest(numbered)
                break
            found = match(words)
            kind, name, text, more = (
                self._meanings[found.lastindex or 0] if found else ("", 0, 0, 0)
            )
            if not in_body:
                in_body = margin == syntax.margin and kind in OPENS_THE_BODY
                if not in_body:
                    outline.loose |= syntax.loose in words
            if not in_body or kind == "idle":
                outline.helper.append(line)
            if not in_body:
                continue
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
            except (Misplaced, ValueError):
                outline.foreign = outline.foreign or f"line {number}: {words:.80}"
            if not number % 65536:
                progress.report("reading", number, "lines")
        outline.wording = wording_in("".join(outline.helper))
        for prompt in self._looked_up:
            prompt.menu = self._spellings.get(prompt.menu or "", "")
        if self._is_unfinished() or (self._chains and not syntax.indented):
            outline.foreign = outline.foreign or "it stops in the middle"
        if not self._began and not outline.functions:
            outline.foreign = outline.foreign or "it has no game"
        return outline

    def _read_the_rest(self, numbered: Iterable[tuple[int, str]]) -> None:
        """A helper that follows the body. It must not replace any of that."""
        outline, syntax = self.outline, self._syntax
        for number, line in numbered:
            words = line.strip(" \t\r\n")
            spelling = re.fullmatch(SPELLING, line.rstrip())
            with suppress(ValueError):
                if spelling:
                    moves, menu = (
                        decode(text, syntax.base) for text in spelling.groups()
                    )
                    self._spellings[moves] = menu
                    continue
            outline.loose |= syntax.loose in words
            outline.helper.append(line)
            if spills_over(words, syntax) or re.match(REDEFINES, words):
                outline.foreign = outline.foreign or f"line {number}: {words:.80}"

    def _is_unfinished(self) -> bool:
        """Whether the last line opened a body, which Python cannot leave empty."""
        node = self._node
        return self._in_else or bool(node and not (node.text or node.branches))

    def _close_by_indentation(self, kind: str, margin: int) -> None:
        self._in_function &= margin > 0
        # How many chains of `if` must be open for a line to stand at this margin.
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
        node, chains = self._node, self._chains
        if kind == "setup":
            return
        if (
            kind not in ("if", "say", "show", "call", "onward")
            and self._is_unfinished()
        ):
            raise Misplaced
        if kind in ("if", "elif"):
            if kind == "if":
                if not node or node.menu is None or node.branches:
                    raise Misplaced
                node.branches = {}
                chains.append(node)
            if not chains or chains[-1].branches is None or chains[-1].rest:
                raise Misplaced
            self._node = Node()
            chains[-1].branches.setdefault(text, self._node)
        elif kind in ("say", "show", "call"):
            if not node and not (chains or self._in_function or self._began):
                node = self._node = self.outline.start
                self._began = True
            heads = self._in_function and not chains and node is not self.outline.start
            if (
                not node
                or node.menu is not None
                or (heads and not node.text) != (kind == "show")
                or (heads and kind == "call")
            ):
                raise Misplaced
            if kind == "call":
                node.text, node.call, self._node = node.text + text, name, None
            else:
                node.text += text + "\n"
        elif kind in ("ask", "look up", "throw"):
            if not node or not node.text or node.menu is not None:
                raise Misplaced
            node.menu, node.odds = text, name if kind == "throw" else ""
            self.outline.throws |= kind == "throw"
            if kind == "look up":
                self._looked_up.append(node)
        else:
            self._take_frame(kind, name)

    def _take_frame(self, kind: str, name: str) -> None:
        chains, in_else = self._chains, self._in_else
        self._node, self._in_else = None, kind == "else"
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
            self._node, self._in_function, self._began = self.outline.start, True, True
            self._has_main = self._syntax.indented
        elif kind in ("function", "more"):
            takes_move = name.startswith("from_") and "more" in self._syntax.forms
            if name in self.outline.functions or takes_move != (kind == "more"):
                raise Misplaced
            # The rest of a long chain has its answer already.
            self._node = Node(menu="" if name.startswith("from_") else None)
            self.outline.functions[name], self._in_function = self._node, True


def read_program(path: str, language: str) -> Machine:
    with open(
        path, encoding="utf-8-sig", errors="surrogateescape", newline="\n"
    ) as file:
        return ProgramReader(language).read(file)
