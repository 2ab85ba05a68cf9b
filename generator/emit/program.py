"""The back end for a programming language: one walk, as a flat stream of steps.

docs/templates.md lists the kinds of step."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import islice
from typing import Any, NamedTuple

from generator.collapse import Reply, Stop, Tree
from generator.emit.layout import PAGE, Layout
from generator.emit.names import name_states
from generator.emit.own_template import OwnTemplate
from generator.emit.rows import PrintedRows, Said, set_out, statement_in, with_room_for
from generator.emit.script import Script
from generator.recipe import Recipe
from generator.support.errors import Unfit


class Step(NamedTuple):
    kind: str
    pad: str = ""
    first: bool = False
    move: str = ""
    text: str = ""
    moves: str = ""
    name: str = ""


class Answers(str):
    """A step's `moves`, where the helper is told more: the coach's hint at a prompt, or at a
    throw a "y" for each outcome whose branch has its own sentence, and else an "n"."""

    more = ""


def _with(moves: str, more: str) -> Answers:
    answers = Answers(moves)
    answers.more = more
    return answers


#: A branch's step, and the prompt that it holds.
Branch = tuple[Step, Stop | None]
BRANCHES = ("prompt", "ending", "call")
# The nested layout writes a prompt many times, so this much of its text is kept.
KEPT_CHARACTERS = 200_000_000
BRANCH_OVERHEAD = 150
# Counting rows takes a walk, which is not worth making for a script past every limit.
COUNTED_LINES = 50_000_000
FIRST_STEPS, SAMPLE_ROW = 500, "a row"


@lru_cache(256)
def _bare(kind: str, pad: str = "", name: str = "") -> Step:
    return Step(kind, pad, name=name)


class Program(Script):
    #: Whether every function is reached by a jump, the first one too.
    always_jumps = False

    def __init__(
        self, tree: Tree, opening: Reply, recipe: Recipe, own: OwnTemplate | None
    ) -> None:
        super().__init__(tree, opening, recipe, own)
        if own and tree.has_throws and not self.template_has("throws"):
            raise Unfit(
                f"this game has dice, and {own.shown} cannot throw: write the step `throw`,"
                " and add {% set handles_throws = true %}; see Dice in docs/templates.md"
            )
        if own and recipe.coach and not self.template_has("coach"):
            raise Unfit(
                f"{own.shown} cannot give hints; see The coach in docs/templates.md"
            )
        self._tells = (
            tree.has_throws and tree.game.words.has_says and self.template_has("says")
        )
        self.facts["tells"] = self._tells
        self._rows = recipe.print == "rows"
        if self._rows:
            self.language = with_room_for(
                self.texts.most_rows(), self.language, PAGE + 1
            )
        self.layout = layout = self._lay_out()
        self.loops = bool(layout.heads)
        #: In Python, `--print rows` puts the game before its helper, to look like the joke.
        game_first = self._rows and recipe.language == "python" and not layout.jumps
        game_first = game_first and (not own or own.mentions("game_first"))
        self.language = self.language._replace(
            top_level=self.language.top_level and not game_first
        )
        self._top = "" if self.language.top_level else self.language.indent
        states = (prompt.state for prompt in layout.functions)
        self.names = name_states(tree, states, layout.prompts)
        #: Whether the opening prompt is a function like any other, and not `main`.
        self._entered = bool(opening.stop.moves) and (
            self.always_jumps or opening.stop in layout.heads
        )
        self._kept: dict[tuple[Stop, str], list[Branch]] = {}
        self._room = KEPT_CHARACTERS if recipe.layout == "nested" else 0
        self._class_starts: set[str] = set()
        self.facts.update(
            most_calls=layout.most_calls, loops=layout.jumps, classes=self._classes()
        )
        self.facts.update(
            game_first=game_first, short=self._short() if game_first else {}
        )
        self._say = self._own_say(own) if own and self._rows else self.language.say
        self.require_fit("functions", self._counts["end"], self.language.most_functions)

    def _short(self) -> dict[str, str]:
        """For the first menus that hold other spellings: just their moves."""
        separator, alias = self.texts.separator, self.texts.alias
        menus: dict[str, str] = {}
        for step in islice(self.steps(), FIRST_STEPS if alias else 0):
            if alias in step.moves and step.kind != "throw" and not self.recipe.coach:
                moves = [entry.split(alias)[0] for entry in step.moves.split(separator)]
                menus.setdefault(separator.join(moves), step.moves)
        return {menu: moves for moves, menu in menus.items()}

    def _own_say(self, own: OwnTemplate) -> str:
        """The statement that prints a row is the one with which it prints an ending."""
        with self._blamed():
            step = Step("ending", "", True, "1", PrintedRows(SAMPLE_ROW))
            say = statement_in("".join(super().render([step])), self._quote(SAMPLE_ROW))
        if not say:
            raise Unfit(
                f"--print rows needs {own.shown} to write each text as text|quote"
            )
        return say

    def _lay_out(self) -> Layout:
        language, can_jump = self.language, self.template_has("loops")
        layout = Layout(self.opening, self.recipe.layout == "shared", language)
        if layout.heads and self.own and not can_jump:
            raise Unfit(
                f"this script loops, and {self.own.shown} does not say that it can: see"
                " `handles_loops` in docs/templates.md, or end the game with --horizon"
            )
        layout.place(jumps=self.always_jumps or bool(layout.heads))
        too_deep = layout.most_calls > language.most_calls
        too_deep |= layout.most_ifs > (language.most_ifs or layout.most_ifs)
        if too_deep and can_jump and not layout.jumps:
            layout.place(jumps=True)
        self.require_fit(
            "calls in progress at once", layout.most_calls, language.most_calls
        )
        self.require_fit("levels of stack", layout.most_ifs, language.most_ifs)
        return layout

    def _classes(self) -> dict[str, int]:
        """The number of the class that holds each function, where that is not 0."""
        classes: dict[str, int] = {}
        limit = self.language.class_size
        if limit:
            # Naming a function as a value takes more constants than calling it.
            filled, limit = 0, limit // 2 if self.layout.jumps else limit
            for prompt, page in self._pages(self.layout.functions):
                name = self._name(prompt, page)
                filled += (size := self.layout.functions[prompt][page].branches)
                if filled > limit:
                    self._class_starts.add(name)
                    filled = size
                if self._class_starts:
                    classes[name] = len(self._class_starts)
        return classes

    def _pages(self, prompts: Iterable[Stop]) -> Iterator[tuple[Stop, int]]:
        """Each page after the one that it goes on in."""
        for prompt in prompts:
            for page in reversed(range(len(self.layout.functions[prompt]))):
                yield prompt, page

    def counts(self) -> Counter[str]:
        functions = self.layout.functions
        counts = Counter({"enter" if self._entered else "main": 1})
        counts["function"] = len(functions)
        if functions and not self._entered:
            counts["function"] -= 1  # That one is `main`.
        counts["declare"], counts["loop"] = len(self.layout.heads), self.layout.jumps
        counts["class"] = len(self._class_starts)
        for pages, times in Counter(functions.values()).items():
            counts["more"] += times * (len(pages) - 1)
            for page in pages:
                counts["prompt"] += times * (page.prompts - 1)
                counts["close"] += times * page.prompts
                counts["call"] += times * page.calls
                counts["ending"] += times * (page.branches - page.prompts - page.calls)
        counts["else"] = counts["more"]
        counts["end"] = counts["function"] + counts["more"]
        if not self.language.top_level:
            counts["end"] += 1
        return counts

    @cached_property
    def lines(self) -> int:
        lines = super().lines
        if not self._rows or lines > COUNTED_LINES:
            return lines
        return lines + sum(step.text.count("\n") for step in self.steps())

    def render(self, steps: Iterable[Step], **more: Any) -> Iterator[str]:
        if not self._rows:
            return super().render(steps, **more)
        marked = (
            step._replace(
                text=(Said if step.kind in ("call", "enter") else PrintedRows)(
                    step.text
                )
            )
            for step in steps
        )
        return set_out(super().render(marked, **more), self._say)

    def sample(self, kind: str) -> Step:
        if kind == "main":
            head = self._head(self.opening.stop, 0)
            text = head.text.replace("\n", "") if self._rows else head.text
            # A throw takes as many lines as a question.
            return head._replace(
                text=text, moves=Answers("1" if self.opening.stop.moves else "")
            )
        move = "1" if kind in BRANCHES else ""
        moves = Answers("1" if kind in ("prompt", "function") else "")
        named = kind in ("call", "function", "more", "else", "declare", "enter")
        return Step(kind, "", True, move, "1", moves, ("at" if named else ""))

    def steps(self) -> Iterator[Step]:
        for head in self.layout.heads:
            yield _bare("declare", "", self._name(head))
        if not self.layout.functions:
            yield self._head(self.opening.stop, 0)
        yield from self.functions(self.layout.functions)
        yield from self.last_steps()

    def last_steps(self) -> Iterator[Step]:
        if self._entered:
            text = self.tree.dialogue.welcome + self.tree.said(self.opening)
            yield Step(
                "enter", self._top, text=text, name=self._name(self.opening.stop)
            )
        if self.layout.jumps:
            yield _bare("loop", self._top)
        if not self.language.top_level:
            yield _bare("end")

    def functions(self, prompts: Iterable[Stop]) -> Iterator[Step]:
        indent, kept = self.language.indent, self._kept
        latest, own = None, list[Branch]()
        for prompt, page in self._pages(prompts):
            head = self._head(prompt, page)
            if head.name in self._class_starts:
                yield _bare("class")
            yield head
            if prompt.odds and not page:
                yield self._throw(prompt, head.pad, is_first=True)
            if (prompt, head.pad) != latest:
                latest, own = (prompt, head.pad), self._branches(prompt, head.pad)
            pad = head.pad
            branches = iter(own[page * PAGE : (page + 1) * PAGE])
            stack: list[tuple[Iterator[Branch], str]] = []
            while True:
                for step, inside in branches:
                    yield step
                    if inside:
                        stack.append((branches, pad))
                        pad += indent
                        if inside.odds:
                            yield self._throw(inside, pad, is_first=False)
                        branches = iter(
                            kept.get((inside, pad)) or self._branches(inside, pad)
                        )
                        break
                else:
                    if not stack:
                        break
                    yield _bare("close", pad)
                    branches, pad = stack.pop()
            if (page + 1) * PAGE < len(prompt.moves):
                yield _bare("else", pad, self._name(prompt, page + 1))
            yield _bare("close", pad)
            if head.kind != "main":
                yield _bare("end")

    def _branches(self, prompt: Stop, pad: str) -> list[Branch]:
        texts, said, functions = self.texts, self.tree.said, self.layout.functions
        branches: list[Branch] = []
        is_talkative = self.tree.is_talkative
        for move, reply in self.tree.branches_of(prompt):
            stop, text, first = reply.stop, said(reply), not len(branches) % PAGE
            if is_talkative:
                text = self.tree.told(prompt, move) + text
            if not stop.moves:
                branches.append(
                    (Step("ending", pad, first, move, text + texts.of(stop)), None)
                )
            elif stop in functions:
                name = self.names[stop.state]
                branches.append((Step("call", pad, first, move, text, "", name), None))
            else:
                text, menu = text + texts.of(stop), self._asks(stop)
                branches.append((Step("prompt", pad, first, move, text, menu), stop))
        if self._room > 0:
            self._room -= sum(
                [len(step.text) + BRANCH_OVERHEAD for step, _ in branches]
            )
            self._kept[prompt, pad] = branches
        return branches

    def _asks(self, prompt: Stop) -> str:
        """A throw asks nothing itself. A step of its own follows."""
        menu = "" if prompt.odds else self.texts.menu(prompt)
        return _with(menu, self.tree.best(prompt)) if self.recipe.coach else menu

    def _throw(self, prompt: Stop, pad: str, is_first: bool) -> Step:
        odds, outcomes = " ".join(map(str, prompt.odds or ())), self.texts.menu(prompt)
        if self._tells:
            says = (self.tree.game.says(prompt.state, move) for move in prompt.moves)
            outcomes = _with(outcomes, "".join("y" if own else "n" for own in says))
        return Step("throw", pad, is_first, text=odds, moves=outcomes)

    def _name(self, prompt: Stop, page: int = 0) -> str:
        name = self.names.get(prompt.state, "")
        return f"from_{page * PAGE + 1}_{name}" if page else name

    def _head(self, prompt: Stop, page: int) -> Step:
        kind, pad, name = "function", self.language.indent, self._name(prompt, page)
        if page:
            return _bare("more", pad, name)
        text = self.texts.of(prompt)
        if prompt is self.opening.stop and not self._entered:
            kind, pad = "main", self._top
            text = self.tree.dialogue.welcome + self.tree.said(self.opening) + text
        return Step(kind, pad, text=text, moves=self._asks(prompt), name=name)

    def up_to(self, moves: Sequence[str], at_stop: bool) -> Iterator[tuple[Step, str]]:
        owner = stop = self.opening.stop
        wanted: list[str] = []
        for move in moves:
            if stop in self.layout.functions:
                owner, wanted = stop, []
            wanted.append(move)
            stop = self.tree.replies(stop)[stop.moves.index(move)].stop
        if at_stop and stop in self.layout.functions:
            owner, wanted = stop, []
        head = self._head(owner, owner.moves.index(wanted[0]) // PAGE if wanted else 0)
        inside, trail = False, list[str]()
        for step in self.steps():
            kind, _, _, move, text, *_ = step
            yield step, text.partition("\n")[0] if self._rows else text
            inside = inside or step == head
            if inside and (
                not wanted or (kind in BRANCHES and [*trail, move] == wanted)
            ):
                return
            if inside and kind == "prompt":
                trail.append(move)
            elif inside and kind == "close":
                trail.pop()
