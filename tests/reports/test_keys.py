"""Test the keys that `tree` writes for guessing games, in each format."""

import csv
import random
import re
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest

from generator import IfprintError, Recipe, tree
from generator.reports.keys import svg, text
from generator.reports.keys.couplets import couplets_of
from generator.reports.keys.folding import columns
from generator.reports.keys.formats import KEY_FORMATS
from generator.reports.keys.model import Answer, Key, Step
from tests.support import need, refusal, run

WORDS = ["no", "ridged", "<b>&amp;", "W" * 50, "甲虫" * 25, "Жужелица", 'a\\n"', "..g"]
BOXES = """(selector) => [...document.querySelectorAll(selector)].map((it) => {
    const box = it.getBoundingClientRect();
    return [it.tagName, box.left, box.top, box.right, box.bottom];
})"""


def table(rows):
    with open("things.csv", "w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    return Recipe(game="guess:things.csv")


def written(recipe, suffix, **options):
    return tree(recipe, f"key{suffix}", **options).text


def key_of(top):
    steps = [top]
    for step in steps:
        steps += [answer.step for answer in step.answers]
    return Key("A <key>", ["W" * 200], steps, "questions")


def random_key(seed, secrets=12):
    """Return a key of awkward texts, which is lopsided for an odd seed."""
    rng = random.Random(seed)

    def words():
        return " ".join(rng.choices(WORDS, k=rng.randint(1, 3)))

    def part(size):
        if size == 1:
            return Step(words(), True, (words(),) * rng.randint(0, 1))
        first = size - 1 if seed % 2 else rng.randint(1, size - 1)
        answers = [Answer(words(), part(n)) for n in (first, size - first)]
        return Step(words(), False, answers=answers)

    return key_of(part(secrets))


def follow(key, answer_to):
    """Follow a key in plain text as a reader would, and return the name at the end."""
    number = "1"
    while True:
        question = re.search(rf"^{number}\. +(.*?)( \(from .*)?$", key, re.M)[1]
        answer = re.escape(answer_to(question))
        lead = re.search(rf"^({number}[a-z]+) +{answer} \.{{3,}} (.*)$", key, re.M)
        label, number = lead.groups()
        if not re.search(rf"^{number}\. .*\(from .*\b{label}\b", key, re.M):
            return number


@pytest.mark.parametrize("seed", range(5))
def test_the_couplets_lead_to_every_secret(seed):
    rng = random.Random(seed)
    heads = ["Wings?", "Legs?", "Home?"]
    rows = [
        [f"bug{n}", *(["red", "green", "blue"][n // 3**i % 3] for i in range(3))]
        for n in rng.sample(range(27), 15)
    ]
    key = written(table([["bug", *heads], *rows]), ".txt")
    for name, *cells in rows:
        assert follow(key, dict(zip(heads, cells)).get) == name


def test_equal_parts_are_written_once_after_all_that_lead_to_them():
    def ask(question, *steps):
        answers = [Answer(str(n), step) for n, step in enumerate(steps)]
        return Step(question, False, answers=answers)

    def pair(note):
        return ask("Pair?", Step("a", True), Step("b", True, (note,)))

    top = ask("Top?", pair("x"), ask("Other?", pair("y"), pair("x")))
    assert [(it.question, it.sources) for it in couplets_of(key_of(top))] == [
        ("Top?", []),
        ("Other?", ["1b"]),
        ("Pair?", ["2a"]),
        ("Pair?", ["1a", "2b"]),
    ]


def test_leads_go_on_past_z():
    answers = [Answer(str(n), Step(str(n), True)) for n in range(53)]
    [couplet] = couplets_of(key_of(Step("Which?", False, answers=answers)))
    labels = [couplet.leads[n].label for n in (0, 25, 26, 51, 52)]
    assert labels == ["1a", "1z", "1aa", "1az", "1ba"]


@pytest.mark.parametrize("seed", range(6))
def test_plain_text_is_folded_and_loses_nothing(seed):
    key = random_key(seed)
    lines = text.render(key).splitlines()
    assert max(map(columns, lines)) <= 80
    joined = "".join("".join(lines).split())
    for step in key.steps:
        for words in step.text, *step.notes, *(it.text for it in step.answers):
            assert words.replace(" ", "") in joined


@pytest.mark.parametrize("seed, secrets", [(0, 20), (1, 40)])
def test_a_chart_fits_its_sheets_and_nothing_overlaps(page, seed, secrets):
    key = random_key(seed, secrets)
    Path("key.svg").write_text(svg.render(key), "utf-8")
    root = ElementTree.parse("key.svg").getroot()
    width = int(root.get("width"))
    points_per_pixel = 190 / 25.4 * 72 / width
    sizes = {int(it.get("font-size")) for it in root.iterfind("{*}text")}
    assert min(sizes) * points_per_pixel >= 8
    assert len(root.findall("{*}rect[@class='card']")) == len(key.steps)
    page.goto(Path("key.svg").resolve().as_uri())
    boxes = page.evaluate(BOXES, ".card, text")
    for tag, left, top, right, bottom in boxes:
        assert 0 <= left <= right <= width
        assert bottom <= int(root.get("height"))
        assert tag == "text" or top // svg.SHEET == bottom // svg.SHEET
    for a, b in combinations(boxes, 2):
        apart = a[3] <= b[1] or b[3] <= a[1] or a[4] <= b[2] + 2 or b[4] <= a[2] + 2
        inside = a[1] <= b[1] and b[3] <= a[3] and a[2] <= b[2] and b[4] <= a[4]
        assert apart or (inside and (a[0], b[0]) == ("rect", "text"))


def test_the_page_fits_a_phone_and_keeps_text_as_text(page):
    key = random_key(2)
    render, _ = KEY_FORMATS[".html"]
    Path("key.html").write_text(render(key), "utf-8")
    page.set_viewport_size({"width": 320, "height": 640})
    page.goto(Path("key.html").resolve().as_uri())
    assert max(box[3] for box in page.evaluate(BOXES, "body *")) <= 320
    assert not page.locator("script, b").count()
    shown = page.inner_text("body")
    assert all(words in shown for it in key.steps for words in (it.text, *it.notes))
    links = page.evaluate("[...document.links].map((it) => it.hash)")
    assert links and page.locator(",".join(links)).count() == len(set(links))


def test_graphviz_keeps_text_as_text():
    need("dot")
    recipe = table([["bug", "Mark?"], ['a\\n"', "<b>"], ["&amp;", "plain"]])
    written(recipe, ".dot")
    drawn = ElementTree.fromstring(run(["dot", "-Tsvg", "key.dot"]).stdout)
    assert {'a\\n"', "<b>", "&amp;", "Mark?"} <= set(drawn.itertext())


@pytest.mark.parametrize("suffix", KEY_FORMATS)
def test_moves_and_depth_pick_a_part(suffix):
    recipe = Recipe(game="mastermind:2,3")
    whole = written(recipe, suffix)
    assert whole.count("Is it") > 1 and "…" not in whole
    top = written(recipe, suffix, depth=0)
    assert top.count("Is it") == 1 and "? …" in top
    end = written(recipe, suffix, moves="12,0b0w")
    assert "33" in end and "Is it" not in end and "after: 12, 0b0w" in end


def test_a_key_past_the_limit_says_what_fits(monkeypatch):
    recipe = Recipe(game="mastermind:3,3")
    monkeypatch.setitem(KEY_FORMATS, ".txt", (text.render, 12))
    with pytest.raises(IfprintError, match="--depth 1 fits"):
        written(recipe, ".txt", depth=2)
    assert written(recipe, ".txt") == written(recipe, ".txt", depth=1)


def test_only_a_guessing_game_has_couplets():
    assert "guessing game" in refusal("tree", "-o", "key.txt")
    assert not Path("key.txt").exists()


@pytest.mark.parametrize("suffix", KEY_FORMATS)
def test_a_remedy_follows_its_result(suffix):
    table([["fault", "Beeps?", "Fix"], ["fuse", "no", "mend"], ["fan", "yes", "oil"]])
    key = written(Recipe(game="guess:things.csv:tell=Fix"), suffix)
    found = re.findall(r"(?<![A-Za-mo-z])(?:fuse|mend|fan|oil)\b", key)
    assert sorted(zip(found[::2], found[1::2])) == [("fan", "oil"), ("fuse", "mend")]
