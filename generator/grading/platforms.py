"""This module reads the exports of Canvas, Moodle and Gradescope, each by its layout."""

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

#: In a file from Canvas, this follows the person's name: perhaps LATE, the person's number,
#: the upload's number, and the file's own name.
CANVAS = re.compile(
    r"(?i)_(?P<late>late_)?(?P<number>\d+)_(?:(?P<upload>\d+)_(?P<file>.+)|(text|link)\.html)"
)
#: Canvas takes this out of a person's name, so the first match begins its own numbers.
NUMBER_RUN = re.compile(r"_\d+_")
#: Where nothing else decides, a number of up to this many digits ends a name like Group_1.
GROUP_DIGITS = 3
#: Canvas names a file like this when grading is anonymous.
ANONYMOUS = (
    r"(?i)(?P<late>late_)?(anon_(?P<number>[a-z0-9]{5}))_(?P<upload>\d+)_(?P<file>.+)"
)
#: Moodle names each person's folder like this, or each file, with its own name at the end.
MOODLE = r"(.+?)(?:_(\d+))?_assignsubmission_([a-z]+)_?(.*)"
#: Gradescope lists who handed in each folder in this file.
GRADESCOPE = "submission_metadata.yml"
#: Canvas adds this to the name of a file that is handed in again.
CANVAS_VERSION = r"-(\d+)(?=\.\w+$)"
#: A browser adds this to the name of a file that is saved again.
VERSION = r" ?\((\d+)\)(?=\.\w+$)"
#: Canvas may add this random identifier to the name of a file.
UUID = r"(?i)-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}(?=(\.\w+)?$)"


class Person(NamedTuple):
    """This is a student, or a group, as an export names them."""

    name: str
    #: This is the person's number, or with none, an email address.
    number: str
    #: Moodle's number is only for one assignment, and is not the school's.
    is_local: bool = False


class Upload(NamedTuple):
    """This is one entry of an export. An entry with no file still names its person."""

    person: Person
    entry: Source
    file: Source | None = None
    #: This is the file's path within the submission.
    name: str = ""
    #: A later version of the same file has a greater value here.
    version: tuple[int, ...] = ()
    #: This is None where the platform does not say.
    late: bool | None = None


class Reading(NamedTuple):
    """This is one way to split the name of a file from Canvas."""

    name: str
    rest: re.Match[str]

    @property
    def upload_digits(self) -> int:
        return len(self.rest["upload"] or "")


def uploads_in(entries: list[Source]) -> list[Upload]:
    """Return the uploads among a folder's entries, or none if the folder is no export."""
    for entry in entries:
        if os.path.basename(entry.path) == GRADESCOPE:
            return list(_gradescope(entry, entries))
    return list(_moodle(entries)) or _canvas(entries)


def _upload(person: Person, entry: Source, file: Source, name: str) -> Upload:
    """Return a file's upload, with a browser's version number taken out of its name."""
    version = re.search(VERSION, name)
    number = int(version[1]) if version else 0
    return Upload(person, entry, file, re.sub(VERSION, "", name), (number,))


def _folder(person: Person, folder: Source) -> Iterator[Upload]:
    """Yield an upload that names the person, and then one for each file in the folder."""
    yield Upload(person, folder)
    for file in files_in(folder):
        yield _upload(person, folder, file, os.path.relpath(file.path, folder.path))


def _readings(file: str) -> list[Reading]:
    """Return the reading at the first run of digits, if Canvas could have made this name.

    With three numbers in a row there is a second, in which the first ends a group's name.
    """
    anonymous = re.fullmatch(ANONYMOUS, file)
    if anonymous:
        return [Reading(anonymous[2], anonymous)]
    readings = []
    for end in range(1, len(file)):
        name = file[:end]
        rest = CANVAS.fullmatch(file, end)
        if rest and not NUMBER_RUN.search(name):
            readings.append(Reading(name, rest))
    return readings[:1] if readings and readings[0].rest["late"] else readings


def _meant(readings: list[Reading], upload_digits: set[int]) -> Reading:
    """Return the reading whose upload's number is as long as the export's others.

    Where that does not decide, a group's number is short, and shorter than Canvas's own.
    """
    fitting = [one for one in readings if one.upload_digits in upload_digits]
    if len(fitting) == 1:
        return fitting[0]
    first = readings[0]
    last = readings[-1]
    digits = len(first.rest["number"])
    numbers = filter(None, last.rest.group("number", "upload"))
    is_shortest = all(digits < len(number) for number in numbers)
    return last if is_shortest and digits <= GROUP_DIGITS else first


def _canvas(entries: list[Source]) -> list[Upload]:
    """Return the uploads among these entries, if Canvas has named them."""
    files = {
        entry: _readings(os.path.basename(entry.path))
        for entry in entries
        if os.path.isfile(entry.path)
    }
    certain = [readings[0] for readings in files.values() if len(readings) == 1]
    upload_digits = {reading.upload_digits for reading in certain} - {0}
    uploads = []
    for entry, readings in files.items():
        if readings:
            name, found = _meant(readings, upload_digits)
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
    """Yield the uploads, without the version numbers that Canvas adds to names.

    Canvas numbers a file that is handed in again, but so do people. No module's name has a
    dash, so code always loses the number. Any other file keeps its name, and if it has no
    twin, gets the bare one too.
    """
    bare = [
        upload._replace(name=re.sub(CANVAS_VERSION, "", upload.name))
        for upload in uploads
    ]
    twins = Counter((upload.person, upload.name) for upload in bare)
    for upload, plain in zip(uploads, bare):
        is_code = upload.name.lower().endswith((".py", ".zip"))
        if not is_code and upload != plain:
            yield upload
        if is_code or upload == plain or twins[plain.person, plain.name] == 1:
            yield plain


def _moodle(entries: list[Source]) -> Iterator[Upload]:
    """Yield the uploads among these entries that Moodle has named."""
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
    """Yield the uploads of each person whom Gradescope's metadata lists."""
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
