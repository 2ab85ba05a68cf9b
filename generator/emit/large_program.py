"""What a large program needs: short chains, several classes, and branches made only once.

A prompt with more than PAGE moves is cut into pages. Each page is a function, whose last branch
goes on to the next page.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain

from generator.collapse import Stop
from generator.emit.classes import Classes
from generator.emit.hints import ProgramWithHints
from generator.emit.layout import PAGE
from generator.emit.program import Branch, Step, bare_step

#: The nested layout writes a prompt many times, so this much of its text is kept.
KEPT_CHARACTERS = 200_000_000
#: Besides its text, a kept branch takes about as much memory as this many characters.
BRANCH_OVERHEAD = 150


@dataclass
class LargeProgram(ProgramWithHints):
    """A program that keeps within what its language's compiler takes."""

    #: This is true if a prompt may be written many times, so that keeping its branches pays.
    repeats_prompts: bool

    def __post_init__(self) -> None:
        self._kept: dict[tuple[Stop, str], list[Branch]] = {}
        self._room = KEPT_CHARACTERS if self.repeats_prompts else 0
        class_size = self.language.class_size
        if class_size and self.layout.jumps:
            # Naming a function as a value takes more constants than calling it.
            class_size //= 2
        self.classes = Classes(self._function_sizes(), class_size)

    def _function_sizes(self) -> Iterator[tuple[str, int]]:
        """Yield the name and the number of branches of each page, in the order of writing."""
        for prompt, pages in self.layout.functions.items():
            for page in reversed(range(len(pages))):
                yield self._page_name(prompt, page), pages[page].branches

    def page_head(self, prompt: Stop, page: int) -> Step:
        """Return the step that opens one page of a prompt. Pages are counted from 0."""
        if page:
            return bare_step(
                "more", self.language.indent, self._page_name(prompt, page)
            )
        return self.head(prompt)

    def _page_name(self, prompt: Stop, page: int) -> str:
        name = self.name(prompt)
        return f"from_{page * PAGE + 1}_{name}" if page else name

    def _function(self, prompt: Stop) -> Iterator[Step]:
        if len(prompt.moves) <= PAGE and not self.classes.starts:
            return super()._function(prompt)
        return chain.from_iterable(self._pages(prompt))

    def _pages(self, prompt: Stop) -> Iterator[Iterable[Step]]:
        """Yield the steps of a prompt's pages, the last page first, and of new classes."""
        pad = None
        branches: list[Branch] = []
        for page in reversed(range(len(self.layout.functions[prompt]))):
            head = self.page_head(prompt, page)
            if head.name in self.classes.starts:
                yield [bare_step("class")]
            if head.pad != pad:
                pad = head.pad
                branches = self._branches(prompt, pad)
            yield self._walk(head, self._on_page(prompt, branches, page, head.pad))

    def _on_page(
        self, prompt: Stop, branches: list[Branch], page: int, pad: str
    ) -> list[Branch]:
        """Cut one page out of a prompt's branches, and lead it on to the next page."""
        # A throw has one step before the branches of its moves.
        lead = len(branches) - len(prompt.moves)
        end = lead + (page + 1) * PAGE
        if page:
            (step, nested), *others = branches[end - PAGE : end]
            on_page = [(step._replace(first=True), nested), *others]
        else:
            on_page = branches[:end]
        if end < len(branches):
            onward = bare_step("else", pad, self._page_name(prompt, page + 1))
            on_page.append((onward, None))
        return on_page

    def _branches(self, prompt: Stop, pad: str) -> list[Branch]:
        """Return a prompt's branches, and keep them for its next use while there is room."""
        branches = self._kept.get((prompt, pad))
        if branches is None:
            branches = super()._branches(prompt, pad)
            if self._room > 0:
                self._room -= sum(
                    [len(step.text) + BRANCH_OVERHEAD for step, _ in branches]
                )
                self._kept[prompt, pad] = branches
        return branches
