"""A table of traits is read as its author meant, or refused with what settles it."""

import csv
import json
import random
import re
from fractions import Fraction
from pathlib import Path

import pytest

from generator import IfprintError, Recipe, generate, verify
from generator.catalog import paths_in, table_file
from generator.cli.file_names import default_name
from generator.cli.main import main
from generator.guessing.traits.model import Measure
from generator.guessing.traits.options import read_options
from generator.guessing.traits.reading import read_table
from generator.support.user_file import Source


def read(text, options=""):
    Path("t.csv").write_text(text.replace(" | ", "\n"), "utf-8")
    return read_table(Source.at("t.csv", ""), read_options(options))


def meant(column):
    if isinstance(column, Measure):
        return [[tuple(span) for span in cell] for cell in column.cells]
    return ["+".join(column.answers[n] for n in cell) for cell in column.cells]


def column_of(cells, options=""):
    rows = [f"s{n};{cell};z" for n, cell in enumerate(cells)]
    return read(" | ".join(["name;Q;other", *rows]), options).columns[0]


@pytest.mark.parametrize(
    "cells, options, expected",
    [
        (
            ["red / white", "Red", "?", "N/A"],
            "",
            ["red+white", "red"] + ["red+white"] * 2,
        ),
        (["a", "b", "NA", "a/?"], "", ["a", "b", "a+b", "a+b"]),
        (["red", "Red.", "blue"], "", ["red", "red", "blue"]),
        (["EU", "NA"], "unknown=none", ["EU", "NA"]),
        (["EU", "AS", "NA"], "unknown=NA", ["EU", "AS", "EU+AS"]),
        (["a", "b", "-"], "unknown=-", ["a", "b", "a+b"]),
        (["x", "", "X", "?"], "", ["yes", "no", "yes", "yes+no"]),
        (["", "✔\ufe0f"], "", ["no", "yes"]),
        (["Y", "no", "yes", "N"], "", ["yes", "no", "yes", "no"]),
        (["TRUE", "No.", "unknown"], "", ["yes", "no", "yes+no"]),
        (["1", "0"], "", ["1", "0"]),
        (["a", "b", "Don’t know", "a/unsure"], "", ["a", "b", "a+b", "a+b"]),
        (["a", "unknown"], "text=Q", ["a", "unknown"]),
        (["a", "unknown"], "unknown=none", ["a", "unknown"]),
        ([r"I\/O error/none", "none"], "", ["I/O error+none", "none"]),
        (["a or b", "a", "B", "a or c"], "", ["a+b", "a", "b", "a or c"]),
        (["1st", "2nd", "4G"], "", ["1st", "2nd", "4G"]),
        (["25-45 mm", "14mm", "0"], "", [[(25, 45)], [(14, 14)], [(0, 0)]]),
        (["1 day", "2 days to 3 days"], "", [[(1, 1)], [(2, 3)]]),
        (["<3", "up to 5", ">7", "9+"], "", [[(2, 2)], [(2, 5)], [(7, 10)], [(9, 10)]]),
        (["4", "4.0", "10", "2/10"], "", ["4", "4", "10", "2+10"]),
        (list("123456"), "", list("123456")),
        (["1/2", "?", "3-4"], "text=q", ["1/2", "?", "3-4"]),
        (list("1234567"), "", [[(n, n)] for n in range(1, 8)]),
        (["1", "NA"], "measure=Q", [[(1, 1)], []]),
        (["10–14", "-5--1/3"], "", [[(10, 14)], [(-5, -1), (3, 3)]]),
        (["1,5 to 1.000"], "", [[(1.5, 1000)]]),
        (["0.5-1.250"], "", [[(0.5, 1.25)]]),
        (["1.000-2 000"], "decimal=comma", [[(1000, 2000)]]),
        (["1.000-1e3"], "decimal=point", [[(1, 1000)]]),
    ],
)
def test_each_kind_of_cell(cells, options, expected):
    assert meant(column_of(cells, options)) == expected


@pytest.mark.parametrize(
    "cells, cause",
    [
        (["red", "", "blue"], "line 3: .* or \\? if it is unknown"),
        (["red", ""], "is empty"),
        (["no", ""], "is empty"),
        (["0", ""], "is empty"),
        (["EU", "NA"], "unknown=none"),
        (["1-2", "1.000"], "line 3: '1.000' .* decimal=point"),
        (["14-10"], "text=Q"),
        (["5 mm", "2 cm"], "line 3: .* same unit as .5 mm"),
        (["w/"], "text=Q"),
        ([*"1234567", "12 cm"], "line 9: '12 cm' .* text=Q"),
    ],
)
def test_an_ambiguous_cell_is_refused(cells, cause):
    with pytest.raises(IfprintError, match=cause):
        column_of(cells)


IDS = "id,name,wings | 1,cod,no | 2,hen,yes"
BARE = "cod,no,wet | hen,yes,dry | fox,no,dry"
FLOWERS = "petal,leaf,kind | 1.5,long,a | 1.5,round,b | 2.5,long,b"


@pytest.mark.parametrize(
    "text, option, names, heads",
    [
        (IDS, "name=name", "cod hen", "wings"),
        (IDS, "name=id", "1 2", "name,wings"),
        (BARE, "header=no", "cod hen fox", "column 2,column 3"),
        ("a,no,b,c | d,no,e,f", "header=yes", "d", "no,b,c"),
        ("town,2019,2020 | a,1,2 | b,3,4", "header=yes", "a b", "2019,2020"),
        (FLOWERS, "name=kind", "a b b", "petal,leaf"),
        ("a;b,c | d;e,f | g;h,i", "separator=semicolon", "d g", "b,c"),
        ("a,b,Weight | c,d,heavy | e,f,light", "weight=none", "c e", "b,Weight"),
        ("a,b,b | c,d,e | f,g,h", "skip=3", "c f", "b"),
    ],
)
def test_a_refusal_names_the_option_that_settles_it(text, option, names, heads):
    with pytest.raises(IfprintError, match=option.replace("kind", "COLUMN")):
        read(text)
    table = read(text, option)
    assert table.names == names.split()
    assert ",".join(column.head for column in table.columns) == heads


def test_commas_in_cells_do_not_hide_the_semicolons():
    table = read("Tiere, 2020 | Tier;Farbe | Hund;braun, weiß | Kuh;schwarz, weiß")
    assert meant(table.columns[0]) == ["braun, weiß", "schwarz, weiß"]


def test_options_find_their_columns():
    text = 'Id,"Legs, in all?",Common name,How often,Fix | 7,4,Frog,1/3,a | 9,2,frog,2,'
    options = "NAME = common_name, skip=ID,measure=legs, in all,weight=4,tell=fix"
    table = read(text, options)
    assert (table.names, table.told) == (["Frog", "Frog"], ["a", ""])
    assert table.weights == [Fraction(1, 3), 2]
    assert list(map(meant, table.columns)) == [[[(4, 4)], [(2, 2)]]]


@pytest.mark.parametrize(
    "options, cause",
    [
        ("skp=id", "did you mean skip"),
        ("name=wing", "which has id, name, wings"),
        ("name=name,skip=NAME", "both name"),
        ("name=id,name=name", "only once"),
        ("ask=maybe", "yes-no"),
        ("skip=", "needs a value"),
        ("skip=1,skip=3", "no column for a question"),
    ],
)
def test_a_bad_option_is_named(options, cause):
    with pytest.raises(IfprintError, match=cause):
        read(IDS, options)


def test_random_tables_are_read_as_they_were_written():
    pick = random.Random(1)
    words = ["red", "a, b", "c; d", 'say "e"', "f|g", "weiß"]
    for _ in range(100):
        heads = [f"Q{n}" for n in range(pick.randint(1, 4))]
        rows = [
            [sorted(pick.sample(words, pick.randint(1, 2))) for _ in heads]
            for _ in range(pick.randint(2, 6))
        ]
        with open("t.csv", "w", encoding="utf-8", newline="") as file:
            writer = csv.writer(file, delimiter=pick.choice(",;\t|"))
            writer.writerow(["name", *heads])
            for number, row in enumerate(rows):
                writer.writerow([f"s{number}", *map("/".join, row)])
        table = read_table(Source.at("t.csv", ""), read_options(""))
        cells = zip(*map(meant, table.columns))
        assert [[sorted(cell.split("+")) for cell in row] for row in cells] == rows


@pytest.mark.parametrize(
    "rest, path, options",
    [
        (r"C:\keys\a=b.csv", r"C:\keys\a=b.csv", ""),
        (r"C:\keys\a.CSV:skip=b.py", r"C:\keys\a.CSV", "skip=b.py"),
        ("zoo.data:name=a:b", "zoo.data", "name=a:b"),
        ("10:30.csv", "10:30.csv", ""),
    ],
)
def test_options_are_told_from_the_path(rest, path, options):
    assert table_file(f"guess:{rest}") == (path, options)
    assert paths_in(f"guess:{rest}") == [path]


def test_options_last_through_the_header_and_a_move_of_the_table():
    Path("keys").mkdir()
    table = Path("keys/t.csv").resolve()
    table.write_text("id,The name,wings\n1,cod,no\n2,hen,yes\n")
    recipe = Recipe(game=f"guess:{table}: Name = the name")
    assert default_name(recipe) == "guess_t_name_the_name.py"
    generate(recipe, "keys/a.py")
    assert verify("keys/a.py").ok
    table.rename("moved.csv")
    assert verify("keys/a.py", game="guess:moved.csv").ok


@pytest.mark.parametrize(
    "command", ["solve --json", "explain --json", "generate -o -", "tree -o a.svg"]
)
def test_one_line_on_standard_error_says_how_the_table_was_read(command, capfd):
    read("bird,cm,Weight | wren,9-10,1 | swan,150,3")
    capfd.readouterr()
    assert main([*command.split(), "--game", "guess:t.csv"]) == 0
    out, err = capfd.readouterr()
    [note] = re.findall("note: .*", err)
    assert "'bird'; 1 question; measures: 'cm'; 'Weight' is taken as how often" in note
    assert "note" not in out
    assert "--json" not in command or json.loads(out)
