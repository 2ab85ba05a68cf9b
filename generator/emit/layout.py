"""The layout decides which prompts become functions.

`nested` picks none and `shared` picks those that pay. Loops and compilers' limits force
a few more under either.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from generator.collapse import Reply, Stop, walk_prompts
from generator.languages import Language
from generator.support import progress
from generator.support.traversal import DepthFirst

#: A chain of `if` and `elif` has at most this many branches, and goes on in another function.
#: That is because parsers recurse on each `elif`, as well as on each level of indentation.
PAGE = 100
#: A function ends when the chains along a line of play add up to this many branches.
NESTING = 256
#: A chain counts as at least this many branches, which keeps indentation within 33 levels.
LEVEL = 8
#: Where each `if` and `elif` passed takes stack, a prompt takes as much as this many more.
PROMPT_IFS = 4
#: A function's body is a block, and so is the `else` that leads to another page.
OTHER_BLOCKS = 2
#: At most this many steps are spent on finding loop heads that other heads make needless.
TRIMMING_EFFORT = 3_000_000


class Shape(NamedTuple):
    """What a branch and all below it add to a function."""

    branches: int = 1
    prompts: int = 0
    calls: int = 0
    #: This is the longest sum of chains along a line of play.
    nesting: int = 0
    #: At most this many calls are in progress at once.
    stack: int = 0
    #: At most this many levels of `if` are in progress at once.
    ifs: int = 0


# A giant has millions of prompts and few shapes.
_shape = lru_cache(1 << 16)(Shape)
ENDING = Shape()
#: A jump is a call that is made only once its caller has returned.
JUMP = Shape(calls=1)


class Layout:
    """The functions of a program. Call `place` before reading them."""

    def __init__(self, opening: Reply, shared: bool, language: Language) -> None:
        self._opening = opening.stop
        self._language = language
        walk = walk_prompts([opening])
        #: Each prompt comes here after those below it, except where play loops.
        self.prompts = walk.order
        self._order = walk.order
        #: These prompts must be functions, since every loop passes through one.
        self.heads = walk.loop_heads
        if self.heads and not shared:
            self.heads = _needed_heads(self.heads, opening.stop)
        heads = set(self.heads)
        if heads:
            self._order = DepthFirst(
                [*self.heads, opening.stop],
                lambda prompt: [p for p in prompt.below if p and p not in heads],
            ).order
        self._chosen = {
            *(self._worth_sharing() if shared else ()),
            *heads,
            opening.stop,
        }
        #: This holds each prompt that is a function, with the shape of each of its pages.
        #: A function comes after those that it calls, except for the loop heads.
        self.functions: dict[Stop, tuple[Shape, ...]] = {}

    def _worth_sharing(self) -> list[Stop]:
        """Return the prompts that make the script shorter if they are functions.

        A function costs four lines, which a second use saves, unless the prompt has only one
        branch and that is an ending.
        """
        uses = Counter(stop for prompt in self.prompts for stop in prompt.below)
        return [
            prompt
            for prompt in self.prompts
            if uses[prompt] > (2 if prompt.below == (None,) else 1)
        ]

    def place(self, jumps: bool) -> None:
        """Work out the functions, and how deep their calls go.

        With `jumps`, a function names the next one, and does not call it.
        """
        self.jumps = jumps
        self._place(self._chosen)
        if len(self.functions) > len(self._chosen) and self._language.function_size:
            # A prompt that one parent moved out is a call from its other parents too.
            self._place(set(self.functions))
        self._shapes.clear()

    def _place(self, chosen: set[Stop]) -> None:
        """Make functions of the chosen prompts, and of any others that would not fit."""
        self.functions = {}
        self.most_calls = 0
        self.most_ifs = 0
        self._shapes: dict[Stop | None, Shape] = dict.fromkeys(self.heads, JUMP)
        self._shapes[None] = ENDING
        for done, prompt in enumerate(self._order):
            below = prompt.below
            if len(below) > PAGE:
                pages = [below[n : n + PAGE] for n in range(0, len(below), PAGE)]
                self._move_out(prompt, *map(self._fit, pages))
                continue
            shape = self._fit(below)
            self._shapes[prompt] = shape
            if shape.nesting >= NESTING or prompt in chosen:
                self._move_out(prompt, shape)
            if not done % 8192:
                progress.report("laying out", done, "prompts", len(self._order))

    def _fit(self, children: Sequence[Stop | None]) -> Shape:
        """Return the shape of one chain, after moving children out until it fits a function."""
        size = self._language.function_size
        blocks = self._language.most_blocks
        chain = max(len(children), LEVEL)
        while True:
            below = [self._shapes[child] for child in children]
            branches, prompts, calls, nesting, stack, ifs = zip(*below)
            if size and sum(branches) > size:
                worst = branches.index(max(branches))
            elif blocks and max(nesting) + chain + OTHER_BLOCKS > blocks:
                worst = nesting.index(max(nesting))
            else:
                return _shape(
                    branches=1 + sum(branches),
                    prompts=1 + sum(prompts),
                    calls=sum(calls),
                    nesting=max(nesting) + chain,
                    stack=max(stack),
                    ifs=max(ifs) + len(children) + PROMPT_IFS,
                )
            child = children[worst]
            assert child, "a page of endings and calls always fits"
            self._move_out(child, below[worst])

    def _move_out(self, prompt: Stop, *pages: Shape) -> None:
        """Make a prompt a function, so that its parents hold only a call or a jump."""
        self.functions[prompt] = pages
        stack = len(pages) + max([page.stack for page in pages])
        ifs = (len(pages) - 1) * (PAGE + PROMPT_IFS) + max([page.ifs for page in pages])
        self.most_calls = max(self.most_calls, stack)
        self.most_ifs = max(self.most_ifs, ifs)
        self._shapes[prompt] = (
            JUMP if self.jumps else _shape(calls=1, stack=stack, ifs=ifs)
        )


def _needed_heads(heads: list[Stop], opening: Stop) -> list[Stop]:
    """Return the loop heads, without those whose every loop passes through another too.

    The opening stays, since play cannot come back to the top of a script.
    """
    kept = dict.fromkeys(heads)
    effort = 0
    for head in heads:
        stack = [head]
        seen: set[Stop] = set()
        while stack and head not in seen and effort < TRIMMING_EFFORT:
            for below in stack.pop().below:
                effort += 1
                if below and below not in seen and (below is head or below not in kept):
                    seen.add(below)
                    stack.append(below)
        if not stack and head is not opening:
            del kept[head]
    return list(kept)
