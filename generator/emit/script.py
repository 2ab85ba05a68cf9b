"""A script: its exact length before a byte is written, then its text as a stream."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import cached_property
from itertools import islice
from typing import Any, BinaryIO, ClassVar, NamedTuple

from generator.collapse import Reply
from generator.emit.narrator import Narrator
from generator.emit.own_template import OwnTemplate
from generator.emit.rows import quoting_rows
from generator.emit.texts import Texts
from generator.game import dialogue
from generator.languages import LANGUAGES, literals
from generator.recipe import FORMAT, Recipe
from generator.support import progress
from generator.support.errors import TooLong
from generator.support.templates import Filters, load_template

PIECES_PER_CHUNK = 2048
# Fewer pieces make a chunk where texts are so long that they might pass this.
CHUNK_BYTES = 1 << 23


class Summary(NamedTuple):
    """The size of a script as written."""

    lines: int
    bytes: int


class Script(ABC):
    """What every back end shares. A back end gives the steps that a template loops over."""

    #: Whether play can come back to a function.
    loops = False
    #: What its templates may use besides `quote`.
    filters: ClassVar[Filters] = {}

    def __init__(
        self,
        narrator: Narrator,
        opening: Reply,
        recipe: Recipe,
        own: OwnTemplate | None,
    ) -> None:
        tree = narrator.tree
        self.narrator = narrator
        self.tree, self.opening, self.recipe = tree, opening, recipe
        self.language = language = LANGUAGES[str(recipe.language)]
        self.own = own
        self.texts = texts = Texts(narrator, opening, self.template_has("spellings"))
        if "\0" in texts.unusual and not language.holds_nul:
            raise TooLong(
                f"the game's text has a NUL character, which {recipe.language} text"
                " cannot hold"
            )
        self.require_fit("bytes in one text", texts.longest, language.longest_text)
        self._quote = language.quote
        if not texts.unusual:
            sample = literals.PLAIN.decode()
            if language.quote(sample) == literals.plain(sample):
                self._quote = literals.plain
        marks = tree.game.notation.trailing_marks
        command = recipe.command()
        if own and not own.mentions("format"):
            command = f"(format {FORMAT}) {command}"
        #: The template's variables.
        self.facts: dict[str, Any] = {
            "format": f"format {FORMAT}",
            "command": command,
            "remark": self._remark(),
            "greeting": tree.dialogue.greeting,
            "intro": tree.game.words.intro,
            "prompt": tree.rules.goal.dialogue.prompt,
            "throws": tree.has_throws,
            "throw_prompt": dialogue.THROW_PROMPT,
            "hint": tree.rules.goal.dialogue.legal,
            "asks": bool(opening.stop.moves),
            "separator": texts.separator,
            "alias": texts.alias,
            "marks": marks and language.quote(marks),
            "loose": bool(texts.has_letters or texts.alias or marks),
            "longest_move": texts.longest_move,
            "most_calls": 0,
            "loops": False,
            "parts": None,
            "coach": recipe.coach,
            "tells": False,
            "click": tree.game.view.click,
        }
        quote = quoting_rows(self._quote) if recipe.print == "rows" else self._quote
        filters = {**self.filters, "quote": quote}
        if self.own:
            self._template = self.own.load_with(filters)
        else:
            name = language.packs or recipe.language
            self._template = load_template(f"{name}.jinja", filters)

    @abstractmethod
    def steps(self) -> Iterable[Any]: ...

    @abstractmethod
    def counts(self) -> Counter[str]:
        """How many steps there are of each kind, without walking."""

    @abstractmethod
    def sample(self, kind: str) -> Any:
        """A step that takes as many lines as any other of its kind."""

    @abstractmethod
    def up_to(self, moves: Sequence[str], at_stop: bool) -> Iterator[tuple[Any, str]]:
        """The steps, each with its text, as far as the one after the human's `moves`.

        That is the step that shows the board if `at_stop`, else the one that holds
        the computer's answer. They differ where the board is in a function.
        """

    def _remark(self) -> str:
        tree, ahead = self.tree, self.recipe.lookahead
        if not ahead or not tree.computer:
            return ""
        replies = (r for p in tree.prompts.values() for r in tree.replies(p))
        endings = (r.stop for r in (self.opening, *replies) if not r.stop.moves)
        loses = any(
            tree.rules.winner(s.state) not in (None, tree.computer) for s in endings
        )
        verdict = "so it can be beaten" if loses else "yet it is never beaten"
        moves = "1 move" if ahead == 1 else f"{ahead} moves"
        return f"The computer sees only {moves} ahead, {verdict}."

    def template_has(self, ability: str) -> bool:
        """The package's own templates have all. A user's must say so."""
        return not self.own or self.own.sets(f"handles_{ability}")

    def require_fit(self, what: str, size: int, limit: int | None) -> None:
        if limit and size > limit:
            raise TooLong(
                f"the script needs {size:,} {what}, and {self.recipe.language} is only"
                f" sure to take {limit:,}; try another --language or --layout"
            )

    def _blamed(self) -> AbstractContextManager[None]:
        return self.own.blamed() if self.own else nullcontext()

    def render(self, steps: Iterable[Any], **more: Any) -> Iterator[str]:
        template = self._template
        names = {**self.facts, "counts": self._counts, "steps": steps, **more}
        if self.own:
            return template.generate(names)
        # The same without a wrapper that adds line numbers to errors, and an eighth
        # to the time.
        return template.root_render_func(template.new_context(names))

    @cached_property
    def _counts(self) -> Counter[str]:
        return self.counts()

    def measure(self, *steps: Any, **more: Any) -> int:
        with self._blamed():
            return "".join(self.render(steps, **more)).count("\n")

    @cached_property
    def lines(self) -> int:
        """The template is measured on one step of each kind; the rest is a sum."""
        frame = self.measure()
        return frame + sum(
            count * (self.measure(self.sample(kind)) - frame)
            for kind, count in self._counts.items()
            if count
        )

    def chunks(self) -> Iterator[str]:
        """The text, in pieces of a bounded size."""
        if self.own:
            return _without_a_gap_before_the_shebang(self._chunks())
        return iter(self.language.finish(self._chunks()))

    def _chunks(self) -> Iterator[str]:
        count = min(PIECES_PER_CHUNK, 1 + CHUNK_BYTES // (1 + self.texts.longest))
        with self._blamed():
            pieces = self.render(self.steps())
            while batch := list(islice(pieces, count)):
                yield "".join(batch)

    def write(self, file: BinaryIO) -> tuple[Summary, bool]:
        """Gives the size, and whether the system can run the file by itself."""
        lines, size, start = 0, 0, ""
        for chunk in self.chunks():
            data = chunk.encode()
            file.write(data)
            start = start or chunk[:2]
            lines, size = lines + data.count(b"\n"), size + len(data)
            progress.report("writing", lines, "lines", self.lines)
        file.flush()
        return Summary(lines, size), start == "#!"

    def line_of(self, moves: Sequence[str], at_stop: bool) -> int | None:
        """The line that follows the human's `moves`, as `up_to` defines it."""
        line = 1
        latest: list[str] = []
        text = ""

        def watched() -> Iterator[Any]:
            nonlocal line, text
            for done, (step, own) in enumerate(self.up_to(moves, at_stop)):
                text = own
                line += "".join(latest).count("\n")
                latest.clear()
                yield step
                if not done % 8192:
                    progress.report("finding the line", line, "lines")

        with self._blamed():
            for piece in self.render(watched()):
                latest.append(piece)
        # A step may take several lines. The one that holds its text is meant.
        written = "".join(latest)
        return line + written.count("\n", 0, max(0, written.find(self._quote(text))))


def _without_a_gap_before_the_shebang(chunks: Iterator[str]) -> Iterator[str]:
    first = next(chunks, "")
    yield first.lstrip() if first.lstrip().startswith("#!") else first
    yield from chunks
