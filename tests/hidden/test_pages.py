"""A hidden game's page shows the person their own turns and the ending, and nothing else."""

import re
from collections import Counter
from pathlib import Path

import pytest

from tests.helpers import ROOT

EXAMPLES = ROOT / "docs" / "examples"
