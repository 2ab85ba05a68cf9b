import os
import shutil
import sys
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from generator.workers import collect_seldom
from generator.workers.worker import Lent, Worker
from tests.support import ENVIRONMENT, ROOT, need, need_module

OF_THE_GUARD = "test_user", "test_helpers", "test_commands", "test_manual", "test_check"


settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=25,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def own_cache_folder(tmp_path_factory):
    """The tests leave no notes in the real one. Go keeps its own, being slow to fill it."""
    usual = os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
    for environment in os.environ, ENVIRONMENT:
        environment.setdefault("GOCACHE", f"{usual}/go-build")
        environment["XDG_CACHE_HOME"] = str(tmp_path_factory.getbasetemp() / "cache")


@pytest.fixture(autouse=True)
def no_lines_of_progress(monkeypatch):
    """On a busy machine they would come among the messages that tests compare."""
    monkeypatch.setattr("generator.cli.terminal.FIRST_LINE_SECONDS", 3600)


def pytest_collection_finish():
    """As the command does. With pytest's objects too, collecting takes much of the time."""
    collect_seldom()


def pytest_terminal_summary(terminalreporter):
    reasons = Counter(
        it.longrepr[2] for it in terminalreporter.stats.get("skipped", [])
    )
    for reason, count in sorted(reasons.items()):
        terminalreporter.write_line(f"{reason} ({count} of the tests)")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def plain_games_need_no_guard(monkeypatch, request):
    """A plain game, or one of ours, runs in this process: quickly, and open to patches."""
    plain = [b"TABLE = ", b"class Chomp:"]
    if is_free := request.path.stem not in OF_THE_GUARD:
        plain.append(b"class Matches:")

    class Unguarded:
        def run_job(self, code, limit_memory, work, *given):
            text = Path(code.path).read_bytes() if os.path.isfile(code.path) else b""
            is_ours = is_free and Path(code.path).is_relative_to(ROOT)
            if text.startswith(tuple(plain)) or is_ours:
                return work(
                    *[one.value if isinstance(one, Lent) else one for one in given]
                )
            return Worker().run_job(code, limit_memory, work, *given)

    monkeypatch.setattr("generator.plan.Worker", Unguarded)
    monkeypatch.setattr(sys, "path", sys.path[:])


@pytest.fixture(scope="session")
def tab():
    """One for all tests, since opening a browser or a tab takes longer than most of them."""
    playwright = need_module("playwright.sync_api")
    chromium = os.environ.get("CHROMIUM") or need("chromium")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium).new_page(offline=True)


@pytest.fixture
def page(tab):
    """A phone's screen, offline. An error in the page fails the test."""
    errors = []
    tab.set_viewport_size({"width": 360, "height": 640})
    tab.on("pageerror", listener := lambda error: errors.append(error))
    yield tab
    tab.remove_listener("pageerror", listener)
    assert errors == []


@pytest.fixture(scope="module")
def firefox():
    """Playwright drives only a Firefox of its own, so Selenium drives the system's."""
    webdriver = need_module("selenium.webdriver")
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or need("firefox")
    options.add_argument("--headless")
    service = webdriver.FirefoxService(need("geckodriver"))
    with webdriver.Firefox(options, service) as browser:
        yield browser
