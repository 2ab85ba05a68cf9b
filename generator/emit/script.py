"""A script knows its exact length before a byte is written, and gives its text as a stream."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import cached_property
from itertools import chain, islice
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

#: This many pieces of a template's output are joined and written at once.
PIECES_PER_CHUNK = 2048
#: Fewer pieces make a chunk where texts are so long that it might pass this many bytes.
CHUNK_BYTES = 1 << 23


class Summary(NamedTuple):
    """The size of a script as written."""

    lines: int
    bytes: int


class Script(ABC):
    """What every back end shares. A back end gives the steps that a template loops over."""

    #: This is true if play can come back to a function.
    loops = False
    #: The back end's templates may use these filters, besides `quote`.
    filters: ClassVar[Filters] = {}

    def __init__(
        self,
        narrator: Narrator,
        opening: Reply,
        recipe: Recipe,
        own: OwnTemplate | None,
    ) -> None:
        self.narrator = narrator
        self.tree = narrator.tree
        self.opening = opening
        self.recipe = recipe
        self.language = LANGUAGES[str(recipe.language)]
        self.own = own
        self.texts = Texts(narrator, opening, self.template_has("spellings"))
        self._require_texts_to_fit()
        self._quote = self._quickest_quote()
        #: These are the template's variables.
        self.facts = self._common_facts()
        quote = quoting_rows(self._quote) if recipe.print == "rows" else self._quote
        filters = {**self.filters, "quote": quote}
        if own:
            self._template = own.load_with(filters)
        else:
            name = self.language.packs or recipe.language
            self._template = load_template(f"{name}.jinja", filters)

    def _require_texts_to_fit(self) -> None:
        """Refuse a game that has a text which the language cannot hold in a literal."""
        if "\0" in self.texts.unusual and not self.language.holds_nul:
            raise TooLong(
                f"the game's text has a NUL character, which {self.recipe.language} text"
                " cannot hold"
            )
        self.require_fit(
            "bytes in one text", self.texts.longest, self.language.longest_text
        )

    def _quickest_quote(self) -> Callable[[str], str]:
        """Return the function that makes a literal, and a quick one if little is escaped."""
        if not self.texts.unusual:
            sample = literals.PLAIN.decode()
            if self.language.quote(sample) == literals.plain(sample):
                return literals.plain
        return self.language.quote

    def _common_facts(self) -> dict[str, Any]:
        """Return the variables that every template gets. docs/templates.md explains them."""
        tree = self.tree
        texts = self.texts
        marks = tree.game.notation.trailing_marks
        command = self.recipe.command()
        if self.own and not self.own.mentions("format"):
            command = f"(format {FORMAT}) {command}"
        return {
            "format": f"format {FORMAT}",
            "command": command,
            "remark": self._remark(),
            "greeting": tree.dialogue.greeting,
            "intro": tree.game.words.intro,
            "prompt": tree.rules.goal.dialogue.prompt,
            "throws": tree.has_throws,
            "throw_prompt": dialogue.THROW_PROMPT,
            "hint": tree.rules.goal.dialogue.legal,
            "asks": bool(self.opening.stop.moves),
            "separator": texts.separator,
            "alias": texts.alias,
            "marks": marks and self.language.quote(marks),
            "loose": bool(texts.has_letters or texts.alias or marks),
            "longest_move": texts.longest_move,
            "most_calls": 0,
            "loops": False,
            "parts": None,
            "coach": self.recipe.coach,
            "tells": False,
            "click": tree.game.view.click,
        }

    @abstractmethod
    def steps(self) -> Iterable[Any]:
        """Return the steps, in the order in which they are written."""

    @abstractmethod
    def counts(self) -> Counter[str]:
        """Count the steps of each kind, without a walk through them."""

    @abstractmethod
    def sample(self, kind: str) -> Any:
        """Return a step that takes as many lines as any other of its kind."""

    @abstractmethod
    def up_to(self, moves: Sequence[str], at_stop: bool) -> Iterator[tuple[Any, str]]:
        """Yield the steps, each with its text, as far as the one after the person's `moves`.

        That is the step that shows the board if `at_stop`, and else the one that holds the
        computer's reply. They differ where the board is in a function.
        """

    def _remark(self) -> str:
        """Return the header's sentence on a computer that looks only some moves ahead."""
        tree = self.tree
        ahead = self.recipe.lookahead
        if not ahead or not tree.computer:
            return ""
        below = chain.from_iterable(map(tree.replies, tree.prompts.values()))
        stops = (reply.stop for reply in chain([self.opening], below))
        winners = (tree.rules.winner(stop.state) for stop in stops if not stop.moves)
        loses = any(winner not in (None, tree.computer) for winner in winners)
        verdict = "so it can be beaten" if loses else "yet it is never beaten"
        moves = "1 move" if ahead == 1 else f"{ahead} moves"
        return f"The computer sees only {moves} ahead, {verdict}."

    def template_has(self, ability: str) -> bool:
        """Tell whether the template has an ability, such as "loops" or "throws".

        The package's own templates have them all, and a user's must say so.
        """
        return not self.own or self.own.sets(f"handles_{ability}")

    def require_fit(self, what: str, size: int, limit: int | None) -> None:
        """Refuse the script if it needs more of something than its language allows."""
        if limit and size > limit:
            raise TooLong(
                f"the script needs {size:,} {what}, and {self.recipe.language} is only"
                f" sure to take {limit:,}; try another --language or --layout"
            )

    def _blamed(self) -> AbstractContextManager[None]:
        """Return a context in which a fault of a user's template becomes a message."""
        return self.own.blamed() if self.own else nullcontext()

    def render(self, steps: Iterable[Any], **more: Any) -> Iterator[str]:
        """Return the template's output for these steps, piece by piece."""
        template = self._template
        names = {**self.facts, "counts": self._counts, "steps": steps, **more}
        if self.own:
            return template.generate(names)
        # This is `generate` without the wrapper that adds line numbers to errors, which
        # also adds an eighth to the time.
        return template.root_render_func(template.new_context(names))

    @cached_property
    def _counts(self) -> Counter[str]:
        return self.counts()

    def measure(self, *steps: Any, **more: Any) -> int:
        """Return the number of lines that the template writes for just these steps."""
        with self._blamed():
            return "".join(self.render(steps, **more)).count("\n")

    @cached_property
    def lines(self) -> int:
        """The number of lines, worked out by measuring one step of each kind."""
        frame = self.measure()
        return frame + sum(
            count * (self.measure(self.sample(kind)) - frame)
            for kind, count in self._counts.items()
            if count
        )

    def chunks(self) -> Iterator[str]:
        """Return the script's text, in pieces of a bounded size."""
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
        """Write the script, and return its size and whether the system can run it as it is."""
        lines = 0
        size = 0
        start = ""
        for chunk in self.chunks():
            data = chunk.encode()
            file.write(data)
            start = start or chunk[:2]
            lines += data.count(b"\n")
            size += len(data)
            progress.report("writing", lines, "lines", self.lines)
        file.flush()
        return Summary(lines, size), start == "#!"

    def line_of(self, moves: Sequence[str], at_stop: bool) -> int | None:
        """Return the number of the line that follows the person's `moves`, as in `up_to`."""
        line = 1
        latest: list[str] = []
        text = ""

        def watched() -> Iterator[Any]:
            nonlocal line, text
            for done, (step, step_text) in enumerate(self.up_to(moves, at_stop)):
                text = step_text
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
    """Drop any white space before a `#!` line, which works only at the very start."""
    first = next(chunks, "")
    yield first.lstrip() if first.lstrip().startswith("#!") else first
    yield from chunks
