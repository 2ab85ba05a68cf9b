"""Holds the helper that throws to its template, since no runs could show that it is fair."""

from __future__ import annotations

from collections.abc import Iterable

from generator.checks.script.read.syntax import SYNTAXES
from generator.checks.wording import PROMPT, THROW_PROMPT
from generator.languages import LANGUAGES
from generator.support.templates import load_template

OWN_DICE = "--own-dice"


def has_the_known_helper(helper: Iterable[str], language: str) -> bool:
    name = LANGUAGES[language].packs or language
    template = load_template(f"throw/{name}.jinja", {"quote": LANGUAGES[name].quote})

    def code(lines: Iterable[str]) -> str:
        kept = [line.rstrip() for line in lines if line.strip()]
        comment = SYNTAXES[name].comment
        return (
            "".join(f"\n{s}" for s in kept if not s.lstrip().startswith(comment)) + "\n"
        )

    forms = (
        template.render(prompt=PROMPT, throw_prompt=THROW_PROMPT, separator=separator)
        for separator in " \n"
    )
    return any(code(form.split("\n")) in code(helper) for form in forms)
