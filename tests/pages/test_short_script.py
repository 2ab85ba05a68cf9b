"""A shortened script does what the readable one does."""

import pytest

from generator.support.short_script import shortened
from tests.support import need, run

SCRIPTS = [
    'const url = "a // b"; /* gone */ console.log(url, \'"\', "url"); // gone',
    "const half = 8 / 2 / 2; console.log(half, /[/ ]+half/.test('/ half'));",
    "let count = 1; console.log(count + +count, count - -count, count++ + ++count);",
    "let size = 2; let box = { size: size, more: [...[size]] }; console.log(box.size, box);",
    "const size = 2; const get = ({ size }) => size; console.log(get({ size }), { size });",
    "function add(left, right = Math) { return left + right.PI; } console.log(add(1));",
    "const run = (job) => job(); console.log(run(() => 1), run((...rest) => rest));",
    "const [a, b] = [1, 2]; const total = a + b; console.log(a ? total : b, Math?.E);",
]


@pytest.mark.parametrize("script", SCRIPTS)
def test_a_shortened_script_prints_the_same(script):
    printed = [
        run([need("node"), "-e", it]).stdout for it in (script, shortened(script))
    ]
    assert printed[0] == printed[1] != b""


def test_names_comments_and_spaces_go():
    script = "// Count.\nconst double = (number) => {\n  return number * 2;\n};"
    assert shortened(script) == '(()=>{"use strict";let b=a=>{return a*2}})()'
