"""For each goal, the flags and commands that it cannot serve.

A message is the flag or the command, followed by its reason.
"""

IN_A_CONTEST = {
    "--spare": "is for a solitaire that is played to be solved",
    "--tries": "is for a guessing game; --horizon limits the moves of any other",
}

IN_A_SOLITAIRE = {
    **dict.fromkeys(
        ["--computer", "--beatable", "compare"],
        "needs an opponent, and a solitaire has none",
    ),
    "--tries": IN_A_CONTEST["--tries"],
}

FOR_A_SCORE = {
    **IN_A_SOLITAIRE,
    "--spare": IN_A_CONTEST["--spare"],
    "--puzzle": "needs a win to find, and this game is played for a score",
}

_NEEDS_MOVES = (
    "is for a game of moves, and in a guessing game you only answer the computer"
)
IN_A_GUESSING_GAME = {
    **dict.fromkeys(["--beatable", "--puzzle", "--coach"], _NEEDS_MOVES),
    "--computer": "in a guessing game is x, which asks, or o, which lets you guess",
    **dict.fromkeys(["compare", "balance", "grade"], _NEEDS_MOVES),
    "--strategy": "has no use in a guessing game; --goal says what its questions aim at",
    "--full": "would draw every question that could be asked, at every step",
    "--horizon": "would stop a guessing game before its secret is found; give --tries",
    "--spare": IN_A_CONTEST["--spare"],
}

_NEEDS_VALUES = (
    "needs the value of each move, and in a hidden game that depends on what you"
    " cannot see"
)
_PLAYERS_WOULD_PEEK = (
    "is not for a hidden game, since its players are given the whole state; `solve` gives"
    " the worth and the best play"
)
IN_A_HIDDEN_GAME = {
    **dict.fromkeys(["--coach", "--beatable"], _NEEDS_VALUES),
    **dict.fromkeys(["compare", "balance", "grade"], _PLAYERS_WOULD_PEEK),
    **dict.fromkeys(
        ["--puzzle", "--mate-in", "--spare", "a list of games"],
        "needs a sure win to find, and in a hidden game best play is only best on average",
    ),
    "--strategy": "would let the computer peek; in a hidden game it plays an equilibrium",
    "--computer none": "would show each person the other's secrets, on one screen",
    "--start": (
        "would give a hidden game's secrets away; begin it elsewhere with its own `start`"
    ),
    "tree": (
        "draws a value for each position, and in a hidden game a position has none; `solve`"
        " gives the strategy as a table"
    ),
}

_ONLY_ANSWERS = (
    "has no use with --computer o, where the computer only answers your guesses"
)
WHERE_YOU_GUESS = {
    **IN_A_HIDDEN_GAME,
    **dict.fromkeys(["--goal", "--strategy", "--beatable"], _ONLY_ANSWERS),
    **dict.fromkeys(
        ["--horizon", "--mate-in", "--spare"],
        "is not for a guessing game; --tries limits your guesses",
    ),
    "--start": "would give the secret away, since with --computer o it is drawn first",
    **dict.fromkeys(
        ["tree", "explain"], "shows the computer's questions, so leave --computer o out"
    ),
}
