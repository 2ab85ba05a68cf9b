"""The exports of Canvas, Moodle and Gradescope, each read by its own layout."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from generator.players.files import files_in
from generator.support.errors import IfprintError
from generator.support.user_file import Source

#: What follows the name: LATE, the person's number, and the upload's with the file's name.
CANVAS = re.compile(
    r"(?i)_(?P<late>late_)?(?P<number>\d+)_(?:(?P<upload>\d+)_(?P<file>.+)|(text|link)\.html)"
)
ANONYMOUS = (
    r"(?i)(?P<late>late_)?(anon_(?P<number>[a-z0-9]{5}))_(?P<upload>\d+)_(?P<file>.+)"
)
#: A folder for each person, or with a file's own name at its end, none.
MOODLE = r"(.+?)(?:_(\d+))?_assignsubmission_([a-z]+)_?(.*)"
GRADESCOPE = "submission_metadata.yml"
#: What is added to the name of a file that is handed in again: by Canvas, and by a browser.
CANVAS_VERSION, VERSION = r"-(\d+)(?=\.\w+$)", r" ?\((\d+)\)(?=\.\w+$)"


UUID = r"(?i)-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}(?=(\.\w+)?$)"


class Person(NamedTuple):
    name: str
    #: Or with none, an email address.
    number: str
    #: Moodle's number is only for one assignment, and is not the school's.
    is_local: bool = False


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


def _by_canvas(file: str) -> tuple[str, re.Match[str]] | None:
    """The person's name, and the rest. A name may hold numbers, but Canvas's are longer."""
    anonymous = re.fullmatch(ANONYMOUS, file)
    if anonymous:
        return anonymous[2], anonymous
    readings = [
        (file[:n], found)
        for n in range(1, len(file))
        if (found := CANVAS.fullmatch(file, n))
    ]

    def digits(reading: tuple[str, re.Match[str]]) -> int:
        return min(map(len, filter(None, reading[1].group("number", "upload"))))

    return max(readings, key=digits, default=None)


def _canvas(entries: list[Source]) -> list[Upload]:
    uploads = []
    for entry in entries:
        reading = _by_canvas(os.path.basename(entry.path))
        if reading and os.path.isfile(entry.path):
            name, found = reading
            upload = Upload(Person(name, found["number"]), entry)
            if found["upload"]:
                upload = _upload(
                    upload.person, entry, entry, re.sub(UUID, "", found["file"])
                )
                upload = upload._replace(version=(int(found["upload"]),))
            uploads.append(upload._replace(late=bool(found["late"])))
    # Canvas never gives two uploads one number, so files such as hw_1_2_ann.py are not its.
    numbers = [(upload.person, upload.version) for upload in uploads if upload.file]
    return list(_with_bare_names(uploads)) if len(set(numbers)) == len(numbers) else []


def _with_bare_names(uploads: list[Upload]) -> Iterator[Upload]:
    """Canvas numbers a file that is handed in again, but so do people. No module's name has
    a dash. Any other file keeps its name, and if it has no twin, gets the bare one too.
    """
    bare = [u._replace(name=re.sub(CANVAS_VERSION, "", u.name)) for u in uploads]
    twins = Counter((upload.person, upload.name) for upload in bare)
    for upload, plain in zip(uploads, bare):
        is_code = upload.name.lower().endswith((".py", ".zip"))
        if not is_code and upload != plain:
            yield upload
        if is_code or upload == plain or twins[plain.person, plain.name] == 1:
            yield plain


def _moodle(entries: list[Source]) -> Iterator[Upload]:
    for entry in entries:
        found = re.fullmatch(MOODLE, os.path.basename(entry.path))
        if not found:
            continue
        person = Person(found[1], found[2] or "", is_local=True)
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
                Person(
                    one.get(":name") or one[":email"],
                    one.get(":sid") or one.get(":email", ""),
                )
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
