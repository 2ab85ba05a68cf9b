"""The back end for a programming language, which hands a program's steps to a template."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import Any

from generator.collapse import Reply
from generator.emit import rows
from generator.emit.large_program import LargeProgram
from generator.emit.layout import PAGE, Layout
from generator.emit.names import name_states
from generator.emit.narrator import Narrator
from generator.emit.own_template import OwnTemplate
from generator.emit.program import Step
from generator.emit.script import Script
from generator.emit.step_counts import count_steps, sample_step
from generator.emit.step_search import steps_up_to
from generator.recipe import Recipe
from generator.support.errors import Unfit

#: Counting printed rows takes a walk, which is not made for a script of more lines than this.
COUNTED_LINES = 50_000_000
#: Only the menus in this many steps at the top of a script are shortened.
FIRST_STEPS = 500
#: A user's template is given this text, to learn how it prints one.
SAMPLE_ROW = "a row"


class ProgramScript(Script):
    """A script in a programming language."""

    #: This is true if every function is reached by a jump, the first one too.
    always_jumps = False

    def __init__(
        self,
        narrator: Narrator,
        opening: Reply,
        recipe: Recipe,
        own: OwnTemplate | None,
    ) -> None:
        super().__init__(narrator, opening, recipe, own)
        self._hides = self.tree.has_throws and self.tree.game.words.hides_throws
        if own:
            self._require_abilities(own)
        self._prints_rows = recipe.print == "rows"
        if self._prints_rows:
            most_rows = self.texts.most_rows()
            self.language = rows.with_room_for(most_rows, self.language, PAGE + 1)
        self.layout = self._lay_out()
        self.loops = bool(self.layout.heads)
        game_first = self._puts_the_game_first()
        if game_first:
            self.language = self.language._replace(top_level=False)
        self.program = self._make_program()
        self.facts.update(
            tells=self.program.tells,
            hides=self._hides,
            most_calls=self.layout.most_calls,
            loops=self.layout.jumps,
            classes=self.program.classes.numbers,
            game_first=game_first,
            short=self._short_menus() if game_first else {},
        )
        self._print_statement = self.language.say
        if own and self._prints_rows:
            self._print_statement = self._print_statement_of(own)
        self.require_fit("functions", self._counts["end"], self.language.most_functions)

    def _require_abilities(self, own: OwnTemplate) -> None:
        """Refuse a user's template that cannot throw, hide or give hints, if it has to."""
        if self._hides and not self.template_has("hidden"):
            raise Unfit(
                f"this game is hidden, and {own.shown} would give its throws away: write the"
                " steps `silent_branch` and `silent_function`, and add"
                " {% set handles_hidden = true %}; see Hidden games in docs/templates.md"
            )
        if self.tree.has_throws and not self.template_has("throws"):
            raise Unfit(
                f"this game has dice, and {own.shown} cannot throw: write the step `throw`,"
                " and add {% set handles_throws = true %}; see Dice in docs/templates.md"
            )
        if self.recipe.coach and not self.template_has("coach"):
            raise Unfit(
                f"{own.shown} cannot give hints; see The coach in docs/templates.md"
            )

    def _lay_out(self) -> Layout:
        """Choose the functions, and use jumps where calls would loop or go too deep."""
        language = self.language
        can_jump = self.template_has("loops")
        layout = Layout(self.opening, self.recipe.layout == "shared", language)
        if layout.heads and self.own and not can_jump:
            raise Unfit(
                f"this script loops, and {self.own.shown} does not say that it can: see"
                " `handles_loops` in docs/templates.md, or end the game with --horizon"
            )
        layout.place(jumps=self.always_jumps or bool(layout.heads))
        too_many_calls = layout.most_calls > language.most_calls
        too_many_ifs = language.most_ifs and layout.most_ifs > language.most_ifs
        if (too_many_calls or too_many_ifs) and can_jump and not layout.jumps:
            layout.place(jumps=True)
        self.require_fit(
            "calls in progress at once", layout.most_calls, language.most_calls
        )
        self.require_fit("levels of stack", layout.most_ifs, language.most_ifs)
        return layout

    def _puts_the_game_first(self) -> bool:
        """Tell whether the game comes before the function that asks for a move.

        Python with `--print rows` does that, so that the file opens with its boards.
        """
        if (
            not self._prints_rows
            or self.recipe.language != "python"
            or self.layout.jumps
        ):
            return False
        return not self.own or self.own.mentions("game_first")

    def _make_program(self) -> LargeProgram:
        tree = self.tree
        start = self.opening.stop
        states = (prompt.state for prompt in self.layout.functions)
        is_jumped_to = self.always_jumps or start in self.layout.heads
        return LargeProgram(
            texts=self.texts,
            opening=self.opening,
            layout=self.layout,
            language=self.language,
            names=name_states(tree, states, self.layout.prompts),
            is_entered=bool(start.moves) and is_jumped_to,
            tells=tree.has_throws
            and tree.game.words.has_says
            and not self._hides
            and self.template_has("says"),
            hides=self._hides,
            has_hints=self.recipe.coach,
            repeats_prompts=self.recipe.layout == "nested",
        )

    def _short_menus(self) -> dict[str, str]:
        """Map each of the first menus that hold other spellings to its moves alone."""
        separator = self.texts.separator
        alias = self.texts.alias
        if not alias or self.recipe.coach:
            return {}
        full_menus: dict[str, str] = {}
        for step in islice(self.steps(), FIRST_STEPS):
            if alias in step.moves and step.kind != "throw":
                moves = [entry.split(alias)[0] for entry in step.moves.split(separator)]
                full_menus.setdefault(separator.join(moves), step.moves)
        return {full: short for short, full in full_menus.items()}

    def _print_statement_of(self, own: OwnTemplate) -> str:
        """Return the statement with which a user's template prints an ending, as a format."""
        with self._blamed():
            step = Step(
                "ending", first=True, move="1", text=rows.PrintedRows(SAMPLE_ROW)
            )
            source = "".join(super().render([step]))
            statement = rows.statement_in(source, self._quote(SAMPLE_ROW))
        if not statement:
            raise Unfit(
                f"--print rows needs {own.shown} to write each text as text|quote"
            )
        return statement

    def steps(self) -> Iterator[Step]:
        return self.program.steps()

    def counts(self) -> Counter[str]:
        return count_steps(self.program)

    def sample(self, kind: str) -> Step:
        step = sample_step(self.program, kind)
        if self._prints_rows:
            # `lines` counts the further rows of every text by itself.
            return step._replace(text=step.text.replace("\n", ""))
        return step

    def up_to(self, moves: Sequence[str], at_stop: bool) -> Iterator[tuple[Step, str]]:
        for step in steps_up_to(self.program, moves, at_stop):
            yield step, step.text.partition("\n")[0] if self._prints_rows else step.text

    @cached_property
    def lines(self) -> int:
        """The number of lines, with one for each printed row under `--print rows`."""
        lines = super().lines
        if not self._prints_rows or lines > COUNTED_LINES:
            return lines
        return lines + sum(step.text.count("\n") for step in self.steps())

    def render(self, steps: Iterable[Step], **more: Any) -> Iterator[str]:
        if not self._prints_rows:
            return super().render(steps, **more)
        pieces = super().render(map(rows.marked, steps), **more)
        return rows.set_out(pieces, self._print_statement)
