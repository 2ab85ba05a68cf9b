"""The one walk over the tree: a flat stream of steps for a template to loop over.

docs/languages.md lists the kinds of step. They are bare tuples because a template
unpacks those fastest.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from generator.collapse import Reply, Stop, Tree
from generator.emit.layout import PAGE, Layout
from generator.emit.names import name_stops
from generator.languages import Language

#: kind, pad, first, move, text, moves, name
Step = tuple[str, str, bool, str, str, str, str]
BRANCHES = ("prompt", "ending", "call")
END: Step = ("end", "", False, "", "", "", "")
CLASS: Step = ("class", "", False, "", "", "", "")


class Walk:
    def __init__(
        self, tree: Tree, layout: Layout, language: Language, separator: str
    ) -> None:
        self._tree, self._opening, self._layout = tree, tree.opening, layout
        self._language, self._separator = language, separator
        self._names = name_stops(tree.game, layout.functions, layout.prompts)
        # Each function as (prompt, page), after those that it calls.
        self._functions = [
            (prompt, page)
            for prompt, shapes in layout.functions.items()
            for page in reversed(range(len(shapes)))
        ]
        self._class_starts = self._split_into_classes()

    def _split_into_classes(self) -> set[tuple[Stop, int]]:
        starts, filled, limit = set(), 0, self._language.class_size
        for prompt, page in self._functions:
            size = self._layout.functions[prompt][page][0]
            filled += size
            if limit and filled > limit:
                starts.add((prompt, page))
                filled = size
        return starts

    def counts(self) -> Counter[str]:
        """How many steps there are of each kind, without walking."""
        ends = max(1, len(self._functions)) - self._language.top_level
        counts = Counter({"main": 1, "end": ends})
        counts["class"] = len(self._class_starts)
        for prompt, shapes in self._layout.functions.items():
            counts["function"] += prompt is not self._opening.stop
            counts["more"] += len(shapes) - 1
            counts["else"] += len(shapes) - 1
            for branches, prompts, calls, *_ in shapes:
                counts["prompt"] += prompts - 1
                counts["close"] += prompts
                counts["call"] += calls
                counts["ending"] += branches - prompts - calls
        return counts

    def sample(self, kind: str) -> Step:
        """A step that takes as many lines as any other of its kind."""
        if kind == "main":
            return self._head(self._opening.stop, 0)
        move = "1" if kind in BRANCHES else ""
        moves = "1" if kind in ("prompt", "function") else ""
        name = "at" if kind in ("call", "function", "more", "else") else ""
        return kind, "", True, move, "1", moves, name

    def __iter__(self) -> Iterator[Step]:
        if not self._functions:
            yield self._head(self._opening.stop, 0)
        names, join = self._names, self._separator.join
        indent = self._language.indent
        for prompt, page in self._functions:
            if (prompt, page) in self._class_starts:
                yield CLASS
            yield (head := self._head(prompt, page))
            pad, first = head[1], True
            stack: list[tuple[Iterator[tuple[str, Reply]], str]] = []
            branches: Iterator[tuple[str, Reply]]
            branches = islice(prompt.replies.items(), page * PAGE, (page + 1) * PAGE)
            while True:
                for move, reply in branches:
                    stop = reply.stop
                    if not (replies := stop.replies):
                        yield "ending", pad, first, move, reply.said + stop.text, "", ""
                    elif stop in names:
                        yield "call", pad, first, move, reply.said, "", names[stop]
                    else:
                        text = reply.said + stop.text
                        yield "prompt", pad, first, move, text, join(replies), ""
                        stack.append((branches, pad))
                        branches, pad, first = iter(replies.items()), pad + indent, True
                        break
                    first = False
                else:
                    if not stack:
                        break
                    yield "close", pad, False, "", "", "", ""
                    (branches, pad), first = stack.pop(), False
            if (page + 1) * PAGE < len(prompt.replies):
                yield "else", pad, False, "", "", "", self._name(prompt, page + 1)
            yield "close", pad, False, "", "", "", ""
            if head[0] != "main":
                yield END
        if not self._language.top_level:
            yield END

    def _name(self, prompt: Stop, page: int) -> str:
        name = self._names.get(prompt, "")
        return f"from_{page * PAGE + 1}_{name}" if page else name

    def _head(self, prompt: Stop, page: int) -> Step:
        kind, pad, text = "function", self._language.indent, prompt.text
        name = self._name(prompt, page)
        if page:
            return "more", pad, False, "", "", "", name
        if prompt is self._opening.stop:
            kind, text = "main", self._tree.greeting + self._opening.said + text
            pad = "" if self._language.top_level else pad
        return kind, pad, False, "", text, self._separator.join(prompt.replies), name

    def up_to(self, moves: Sequence[str], at_stop: bool) -> Iterator[Step]:
        """The steps as far as the one that follows the human's `moves`.

        That is the step that shows the board if `at_stop`, else the one that holds
        the computer's answer. They differ where the board is in a function.
        """
        owner = stop = self._opening.stop
        wanted: list[str] = []
        for move in moves:
            if stop in self._names:
                owner, wanted = stop, []
            wanted.append(move)
            stop = stop.replies[move].stop
        if at_stop and stop in self._names:
            owner, wanted = stop, []
        page = list(owner.replies).index(wanted[0]) // PAGE if wanted else 0
        head, inside = self._head(owner, page), False
        trail: list[str] = []
        for step in self:
            yield step
            inside = inside or step == head
            if inside and step[0] in BRANCHES:
                depth = (len(step[1]) - len(head[1])) // len(self._language.indent)
                trail[depth:] = [step[3]]
            if inside and trail == wanted:
                return
