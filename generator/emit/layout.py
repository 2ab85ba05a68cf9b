"""Which prompts become functions.

`nested` picks none and `shared` picks those that pay. Compilers' limits force a few
more under either.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from generator.collapse import Reply, Stop, prompts_below
from generator.support import progress

# Parsers recurse on each `elif` as well as on each level of indentation. So a chain
# has at most PAGE branches and goes on in another function, and a function ends when
# the chains along a line of play add up to NESTING. A chain counts as at least LEVEL,
# which keeps indentation within 33 levels.
PAGE = 100
NESTING = 256
LEVEL = 8
# Where each `if` and `elif` passed takes stack, a prompt takes as much as this many more.
PROMPT_IFS = 4

#: What a branch and all below it add to a function: branches, prompts and calls; then
#: the deepest nesting, and the most calls and levels of `if` in progress at once.
Shape = tuple[int, int, int, int, int, int]
ENDING: Shape = (1, 0, 0, 0, 0, 0)


class Layout:
    def __init__(self, opening: Reply, shared: bool, function_size: int | None) -> None:
        self.prompts = prompts_below([opening])
        #: The prompts that are functions, with the shape of each page. A function
        #: comes after those that it calls, so the opening prompt is the last.
        self.functions: dict[Stop, list[Shape]] = {}
        self._shapes: dict[Stop, Shape] = {}
        self._function_size = function_size

        own = self._paying() if shared else set()
        own.add(opening.stop)
        self._place(own)
        if function_size and len(self.functions) > len(own):
            # A prompt that one parent moved out is a call from its other parents too.
            own.update(self.functions)
            self.functions.clear()
            self._place(own)
        *_, self.most_calls, self.most_ifs = self._shapes.get(opening.stop, ENDING)

    def _paying(self) -> set[Stop]:
        """A function costs four lines. Only a second use of a lone ending saves less."""
        uses = Counter([r.stop for p in self.prompts for r in p.replies.values()])

        def is_tiny(prompt: Stop) -> bool:
            return [bool(r.stop.replies) for r in prompt.replies.values()] == [False]

        return {p for p in self.prompts if uses[p] > 1 + is_tiny(p)}

    def _place(self, own: set[Stop]) -> None:
        for done, prompt in enumerate(self.prompts):
            children = [reply.stop for reply in prompt.replies.values()]
            if len(children) > PAGE:
                pages = [children[n : n + PAGE] for n in range(0, len(children), PAGE)]
                self._move_out(prompt, [self._fit(page) for page in pages])
                continue
            shape = self._shapes[prompt] = self._fit(children)
            if shape[3] >= NESTING or prompt in own:
                self._move_out(prompt, [shape])
            if not done % 8192:
                progress.report("laying out", done, "prompts", len(self.prompts))

    def _fit(self, children: Sequence[Stop]) -> Shape:
        """The shape of one chain, after moving children out until it fits a function."""
        shape_of, limit = self._shapes.get, self._function_size
        while True:
            below = [shape_of(child, ENDING) for child in children]
            branches, prompts, calls, nesting, stack, ifs = zip(*below)
            if limit is None or sum(branches) <= limit:
                return (
                    1 + sum(branches),
                    1 + sum(prompts),
                    sum(calls),
                    max(nesting) + max(len(children), LEVEL),
                    max(stack),
                    max(ifs) + len(children) + PROMPT_IFS,
                )
            largest = branches.index(max(branches))
            self._move_out(children[largest], [below[largest]])

    def _move_out(self, prompt: Stop, shapes: list[Shape]) -> None:
        self.functions[prompt] = shapes
        stack = len(shapes) + max(shape[4] for shape in shapes)
        ifs = (len(shapes) - 1) * (PAGE + PROMPT_IFS) + max(
            shape[5] for shape in shapes
        )
        self._shapes[prompt] = (1, 0, 1, 0, stack, ifs)
