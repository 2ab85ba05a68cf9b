"""The exports of Canvas, Moodle and Gradescope, each read by its own layout."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from generator.players.files import files_in
from generator.support.errors import IfprintError
from generator.support.user_file import Source

#: The name, LATE, the person's number, and the upload's number with the file's own name.
CANVAS = r"(?i)([^_]+?)_(late_)?(\d+)_(?:(\d+)_(.+)|(?:text|link)\.html)"
#: A folder for each person, or with a file's own name at its end, none.
MOODLE = r"(.+)_(\d+)_assignsubmission_([a-z]+)_?(.*)"
GRADESCOPE = "submission_metadata.yml"
#: What is added to the name of a file that is handed in again: by Canvas, and by a browser.
CANVAS_VERSION, VERSION = r"-(\d+)(?=\.\w+$)", r" ?\((\d+)\)(?=\.\w+$)"


class Person(NamedTuple):
    name: str
    number: str


class Upload(NamedTuple):
    """One entry of an export. An entry with no file still names its person."""

    person: Person
    entry: Source
    file: Source | None = None
    #: The file's path within the submission, and which version of it this is.
    name: str = ""
    version: tuple[int, ...] = ()
    #: None where the platform does not say.
    late: bool | None = None


def uploads_in(entries: list[Source]) -> list[Upload]:
    """An empty list, unless these are the entries of an export."""
    for entry in entries:
        if os.path.basename(entry.path) == GRADESCOPE:
            return list(_gradescope(entry, entries))
    return list(_moodle(entries)) or _canvas(entries)


def _upload(person: Person, entry: Source, file: Source, name: str) -> Upload:
    version = re.search(VERSION, name)
    number = int(version[1]) if version else 0
    return Upload(person, entry, file, re.sub(VERSION, "", name), (number,))


def _folder(person: Person, folder: Source) -> Iterator[Upload]:
    yield Upload(person, folder)
    for file in files_in(folder):
        yield _upload(person, folder, file, os.path.relpath(file.path, folder.path))


def _canvas(entries: list[Source]) -> list[Upload]:
    uploads, numbers = [], []
    for entry in entries:
        found = re.fullmatch(CANVAS, os.path.basename(entry.path))
        if found and os.path.isfile(entry.path):
            person, upload = Person(found[1], found[3]), None
            if found[4]:
                numbers.append((person, found[4]))
                upload = _upload(
                    person, entry, entry, re.sub(CANVAS_VERSION, "", found[5])
                )
                upload = upload._replace(version=(int(found[4]),))
            uploads.append(
                (upload or Upload(person, entry))._replace(late=bool(found[2]))
            )
    # Canvas never gives two uploads one number, so files such as hw_1_2_ann.py are not its.
    return uploads if len(set(numbers)) == len(numbers) else []


def _moodle(entries: list[Source]) -> Iterator[Upload]:
    for entry in entries:
        found = re.fullmatch(MOODLE, os.path.basename(entry.path))
        if not found:
            continue
        person = Person(found[1], found[2])
        if found[3] != "file":
            yield Upload(person, entry)
        elif os.path.isdir(entry.path):
            yield from _folder(person, entry)
        else:
            yield _upload(person, entry, entry, found[4])


def _gradescope(metadata: Source, entries: list[Source]) -> Iterator[Upload]:
    try:
        with open(metadata.path, "rb") as file:
            # This loader makes nothing but text, so 007 stays as it is.
            known: Any = yaml.load(file, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        people = {
            folder: [
                Person(one.get(":name") or one[":email"], one.get(":sid", ""))
                for one in about[":submitters"]
            ]
            for folder, about in known.items()
        }
    except (OSError, yaml.YAMLError, AttributeError, KeyError, TypeError) as error:
        cause = " ".join(str(error).split())
        raise IfprintError(f"cannot read {metadata.shown}: {cause:.200}") from None
    for entry in entries:
        for person in people.get(os.path.basename(entry.path), ()):
            yield from _folder(person, entry)
