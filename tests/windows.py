"""Runs every command on Windows, or under Wine, after `pip install .`.

    python tests/windows.py

It needs no pytest. The scripts must have the bytes that are tracked in `generated/`.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROBLEM = "--game chess:kbK5/pp6/1P6/8/8/8/8/R7_w_-_- --mate-in 2"
LATE = "--start 1,5,9,2,8"
PLAYERS = {
    "loops": "def choose(position):\n    while True: pass\n",
    "pool": """import multiprocessing

def first(moves):
    return moves[0]

def choose(position):
    if len(position.moves) < 4:
        return position.moves[0]
    with multiprocessing.Pool(1) as pool:
        return pool.apply(first, [position.moves])
""",
}


def ifprint(folder, line, status=0, answers=b""):
    command = [sys.executable, "-m", "ifprint", *line.split()]
    done = subprocess.run(
        command, cwd=folder, input=answers, capture_output=True, timeout=600
    )
    said = (done.stdout + done.stderr).decode(errors="replace")
    assert done.returncode == status and "Traceback" not in said, (
        line,
        done.returncode,
        said,
    )
    print("ok:", line, flush=True)
    return done.stdout.decode(errors="replace")


def main(folder):
    shutil.copytree(ROOT / "docs" / "examples", folder, dirs_exist_ok=True)
    # A tracked page names its game by this path.
    shutil.copytree(ROOT / "docs" / "examples", folder / "docs" / "examples")
    for name, line in {
        "tic_tac_toe.py": "generate",
        "tic_tac_toe.c": "generate",
        "tic_tac_toe.html": "generate",
        "tic_tac_toe_levels.html": "generate --beatable 0.5,0.2,0",
        "mate_in_two.py": f"generate {PROBLEM}",
        "mastermind.html": "generate --game mastermind:4,4",
        "pig.html": "generate --game docs/examples/risky_pig.py --coach",
        "kuhn.html": "generate --game docs/examples/kuhn.py",
        "tree_full.svg": "tree --moves 1,5,9,2,8,7 --full",
    }.items():
        ifprint(folder, f"{line} -o {name}")
        assert (folder / name).read_bytes() == (
            ROOT / "generated" / name
        ).read_bytes(), name
    ifprint(folder, "generate --game connect:4,4,3 --computer x -o four.pyz")
    ifprint(folder, "generate --game chomp.py:2,3 -o bar.py")
    ifprint(folder, "generate --game week.pgn -o week.html")
    ifprint(folder, "generate --game guess:trees.csv -o trees.py")
    ifprint(folder, "generate --game pig:6 --coach -o pig.py")
    ifprint(folder, "generate --game sokoban.py --spare 0 -o boxes.html")
    ifprint(folder, "generate --game kuhn.py -o poker.py")
    ifprint(folder, f"generate --strategy wrapped.py {LATE} -o mine.py")
    for name in (
        "tic_tac_toe.py",
        "tic_tac_toe.html",
        "four.pyz",
        "bar.py",
        "week.html",
        "trees.py",
        "pig.py",
        "boxes.html",
        "poker.py",
        "mine.py",
    ):
        assert "Verified" in ifprint(folder, f"verify {name}")
    script = (folder / "tic_tac_toe.py").read_bytes()
    (folder / "hangs.py").write_bytes(
        script.replace(b'O wins.")', b'O wins."); any(iter(int, 1))', 1)
    )
    assert "hangs" in ifprint(folder, "verify hangs.py --timeout 3", status=1)
    assert "the same" in ifprint(folder, "diff tic_tac_toe.py tic_tac_toe.html")
    ifprint(folder, "diff tic_tac_toe.py mine.py", status=1)
    assert "The same bytes" in ifprint(folder, "check --runs 2")
    assert "161,029" in ifprint(folder, "solve --game connect:4,4,4")
    assert "O by 0.0556" in ifprint(folder, "solve --game kuhn.py")
    assert "South wins" in ifprint(folder, "solve --quick --game mancala.py:4,3")
    assert "O plays 2." in ifprint(folder, "explain --moves 1,5,9")
    assert "minimax" in ifprint(folder, f"compare {LATE}")
    assert "58.5%" in ifprint(folder, "balance -o balance.svg")
    assert "O wins." in ifprint(folder, "play", answers=b"1\r\n2\r\n4\r\n")
    for name, text in PLAYERS.items():
        (folder / "class" / f"{name}.py").write_text(text)
    shutil.make_archive(folder / "week3", "zip", folder / "class")
    flags = f"{LATE} --computer o --timeout 4 --csv marks.csv --feedback notes --json"
    players = json.loads(ifprint(folder, f"grade week3.zip {flags}", status=1))[
        "players"
    ]
    errors = {player["player"]: player.get("error") for player in players}
    assert [name for name in errors if not errors[name]] == [
        "alice",
        "carol",
        "pool",
    ], errors
    assert (
        "loops.py, line 2: the player takes over 4 seconds" in errors["loops"]
    ), errors


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
