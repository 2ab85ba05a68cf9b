"""A script: its exact length before a byte is written, then its text as a stream."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Any

from generator.collapse import Tree
from generator.emit.layout import Layout
from generator.emit.templates import blamed_on, load_template
from generator.emit.texts import survey
from generator.emit.walk import Walk
from generator.games import dialogue
from generator.languages import LANGUAGES, literals
from generator.recipe import Recipe
from generator.support import progress
from generator.support.errors import IfprintError

if TYPE_CHECKING:
    from generator.emit.links import Links

PIECES_PER_CHUNK = 2048
# A board stays on one source line, so black judges scripts at this line length.
BLACK_LINE_LENGTH = 400


class Script:
    def __init__(self, tree: Tree, recipe: Recipe) -> None:
        self._recipe = recipe
        self._language = language = LANGUAGES[recipe.language]
        self._texts = texts = survey(tree)
        self._quote = language.quote
        if not texts.unusual:
            sample = literals.PLAIN.decode()
            if language.quote(sample) == literals.plain(sample):
                self._quote = literals.plain
        separator = "\n" if " " in texts.in_moves else " "

        self._steps: Walk | Links
        calls = ifs = 0
        if recipe.language == "html":
            from generator.emit import links

            self._steps = links.Links(tree)
        else:
            layout = Layout(
                tree.opening, recipe.layout == "shared", language.function_size
            )
            calls, ifs = layout.most_calls, layout.most_ifs
            self._steps = Walk(tree, layout, language, separator)
        self._counts = self._steps.counts()
        self._require_fit(calls, ifs)

        self._facts = {
            "command": recipe.command(),
            "greeting": tree.greeting.strip("\n"),
            "prompt": dialogue.PROMPT,
            "hint": dialogue.HINT,
            "asks": bool(tree.opening.stop.replies),
            "separator": separator,
            "longest_move": texts.longest_move,
            "most_calls": calls,
            "counts": self._counts,
            "click": tree.game.click,
        }
        self._own = recipe.template and recipe.locate(recipe.template)
        with blamed_on(self._own, recipe.template):
            path = self._own or f"{recipe.language}.jinja"
            self._template = load_template(path, {"quote": self._quote})

    def _require_fit(self, calls: int, ifs: int) -> None:
        language, name = self._language, self._recipe.language
        if "\0" in self._texts.unusual and not language.holds_nul:
            raise IfprintError(
                f"the game's text has a NUL character, which {name} text cannot hold"
            )
        for what, size, limit in (
            ("bytes in one text", self._texts.longest, language.longest_text),
            ("functions", self._counts["end"], language.most_functions),
            ("calls in progress at once", calls, language.most_calls),
            ("levels of stack", ifs, language.most_ifs),
        ):
            if limit and size > limit:
                raise IfprintError(
                    f"the script needs {size:,} {what}, and {name} is only sure to take"
                    f" {limit:,}; try another --language or --layout"
                )

    def _render(self, steps: Iterable[Any]) -> Iterator[str]:
        template, names = self._template, {**self._facts, "steps": steps}
        if self._own:
            return template.generate(names)
        # The same without a wrapper that adds line numbers to errors, and an eighth
        # to the time.
        return template.root_render_func(template.new_context(names))

    @cached_property
    def lines(self) -> int:
        """The template is measured on one step of each kind; the rest is a sum."""

        def measure(*steps: Any) -> int:
            return "".join(self._render(steps)).count("\n")

        with blamed_on(self._own, self._recipe.template):
            frame = measure()
            return frame + sum(
                count * (measure(self._steps.sample(kind)) - frame)
                for kind, count in self._counts.items()
                if count
            )

    def chunks(self) -> Iterator[str]:
        """The text, in pieces of a bounded size."""
        if self._recipe.language == "python" and not self._own:
            return _keep_long_lines_whole(self._chunks())
        return self._chunks()

    def _chunks(self) -> Iterator[str]:
        count = max(1, PIECES_PER_CHUNK // (1 + self._texts.longest // 256))
        with blamed_on(self._own, self._recipe.template):
            pieces = self._render(self._steps)
            while batch := list(islice(pieces, count)):
                yield "".join(batch)

    def line_of(self, moves: Sequence[str], at_stop: bool) -> int:
        """The line that follows the human's `moves`, as `Walk.up_to` defines it."""
        line = 1
        latest: list[str] = []
        text = ""

        def watched() -> Iterator[Any]:
            nonlocal line, text
            for done, step in enumerate(self._steps.up_to(moves, at_stop)):
                line += "".join(latest).count("\n")
                latest.clear()
                text = str(step[4]) if isinstance(self._steps, Walk) else ""
                yield step
                if not done % 8192:
                    progress.report("finding the line", line, "lines")

        with blamed_on(self._own, self._recipe.template):
            for piece in self._render(watched()):
                latest.append(piece)
        # A step may take several lines. The one that holds its text is meant.
        written = "".join(latest)
        return line + written.count("\n", 0, max(0, written.find(self._quote(text))))


def _keep_long_lines_whole(chunks: Iterable[str]) -> Iterator[str]:
    """Mark the lines that black would wrap."""
    rest = ""
    for chunk in chunks:
        whole, end, rest = (rest + chunk).rpartition("\n")
        lines = whole.split("\n")
        if max(map(len, lines)) > BLACK_LINE_LENGTH // 2:
            whole = "\n".join(s + "  # fmt: skip" * _is_too_wide(s) for s in lines)
        yield whole + end
    yield rest


def _is_too_wide(line: str) -> bool:
    # black counts some characters outside ASCII as two.
    width = len(line) if line.isascii() else 2 * len(line)
    return width > BLACK_LINE_LENGTH and not line.startswith("#")
