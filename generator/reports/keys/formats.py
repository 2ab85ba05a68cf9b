"""List the formats of a key."""

from generator.reports.keys import dot, page, svg, text
from generator.reports.keys.model import MOST_IN_A_PICTURE, MOST_IN_COUPLETS

#: For each suffix, this gives what writes a key, and how many steps the key may have.
KEY_FORMATS = {
    ".svg": (svg.render, MOST_IN_A_PICTURE),
    ".dot": (dot.render, MOST_IN_A_PICTURE),
    ".html": (page.render, MOST_IN_COUPLETS),
    ".txt": (text.render, MOST_IN_COUPLETS),
}
