"""Choose the files of templates/page that make up the style of a page."""

from __future__ import annotations

from generator.game.view import View

GUESSING_LOOKS = ("questions", "tiles", "pegs")
#: A grid on which one tap always makes a move has a look of its own, by what the tap picks.
ONE_TAP_LOOKS = {"cell": "marks", "column": "discs"}


def style_files(
    view: View, *, has_list: bool, has_coach: bool, has_dice: bool, hides: bool
) -> list[str]:
    """Return the files that a page needs, where later ones override earlier ones."""
    is_guessing = view.look in GUESSING_LOOKS
    look = ONE_TAP_LOOKS.get(view.click or "", view.look)
    needs = {
        "style/colours": True,
        "style/page": True,
        "style/cells": not is_guessing,
        "style/board": not is_guessing,
        f"looks/{look}": not is_guessing,
        "style/picking": look in ("grid", "points", "chequered"),
        "style/text": look == "grid",
        "style/chess": look == "chequered",
        "style/again": not has_list,
        "style/list": has_list,
        "style/onward": has_list or look in ("grid", "chequered"),
        "style/coach": has_coach,
        "style/dice": has_dice and not hides,
        "style/hidden": hides,
        "style/many": hides,
        "guess": is_guessing,
    }
    return [f"page/{name}.css" for name, is_needed in needs.items() if is_needed]
