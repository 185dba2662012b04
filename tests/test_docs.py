"""The manual's links, anchors and paths lead somewhere, and the README leads to every page."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "src/tickwright"
README = ROOT / "README.md"
PAGES = [README, ROOT / "CHANGELOG.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/*.md"))]

FENCED = re.compile(r"^ *```.*?^ *```", re.MULTILINE | re.DOTALL)
FROM_THE_ROOT = re.compile(
    r"(?<![\w/.-])(?:src/tickwright|tests|scripts|benchmarks|examples|deploy|docs|requirements|\.ci)/[\w/.*-]*"
)
RUN_AS_MODULE = re.compile(r"-m ((?:tests|scripts|benchmarks)\.[\w.]+)")
FILE_OR_FOLDER = re.compile(r"\w[\w/.*-]*(?:/|\.(?:py|js|css|toml|md|sh))")
THE_READERS_OWN = re.compile(r"(?:src/p(?:earls|ot)/.*|careful\.py|loot\.(?:py|toml)|(?:transit|fix)\.toml)")
"""Files that a guide has its reader make."""
SHARED_BY_GAMES = [
    *PACKAGE.glob("games/*/"),
    *PACKAGE.glob("scaffold/templates/*/game/"),
    PACKAGE / "scaffold/templates/project",
]

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def text_of(page):
    return page.read_text(encoding="utf-8")


def links_in(text, page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", FENCED.sub("", text)):
        yield (page.parent / path).resolve() if path else page, anchor


def anchors_in(page):
    titles = re.findall(r"^#+ (.*)", FENCED.sub("", text_of(page)), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles}


def broken_links(text, page):
    return [
        f"{target.name}#{anchor}"
        for target, anchor in links_in(text, page)
        if not target.exists() or (anchor and anchor not in anchors_in(target))
    ]


def found(path, folder):
    """A word in capitals, such as GAME, stands for any name. A folder that holds only bytecode is gone."""
    pattern = re.sub(r"\b(?:GAME|NAME)\b", "*", path).rstrip("/.")
    return [
        match
        for match in folder.glob(pattern)
        if match.is_file() or any(part.name != "__pycache__" for part in match.iterdir())
    ]


def missing_paths(text):
    """A short path may start from the package, or from a folder that the page names in full.

    On a page that is about no one game, it may also start from any game's folder.
    """
    full = set(FROM_THE_ROOT.findall(text))
    run = [name.replace(".", "/") for name in RUN_AS_MODULE.findall(text)]
    modules = {f"{name}/__main__.py" if (ROOT / name).is_dir() else f"{name}.py" for name in run}
    spans = re.findall(r"`([^`]+)`", FENCED.sub("", text))
    short = {span for span in spans if FILE_OR_FOLDER.fullmatch(span) and not THE_READERS_OWN.fullmatch(span)}
    named = [match for path in full for match in found(path, ROOT) if match.is_dir()]
    is_about_one_game = len({folder for folder in named if folder.parent == PACKAGE / "games"}) == 1
    starts = [ROOT, PACKAGE, *named, *([] if is_about_one_game else SHARED_BY_GAMES)]
    return sorted(
        [path for path in full | modules if not found(path, ROOT)]
        + [path for path in short - full if not any(found(path, start) for start in starts)]
    )


@each_page
def test_every_link_leads_somewhere(page):
    assert broken_links(text_of(page), page) == []


@each_page
def test_every_path_exists(page):
    assert missing_paths(text_of(page)) == []


def test_the_readme_leads_to_every_page():
    linked = {target for target, _ in links_in(text_of(README), README)}
    assert {page.resolve() for page in PAGES[1:]} - linked == set()


def test_the_code_names_only_pages_that_exist():
    sources = [
        path
        for folder in ("src", "scripts", "deploy")
        for path in (ROOT / folder).rglob("*")
        if path.suffix in {".py", ".js", ".toml", ".tmpl", ".service"}
    ]
    named = {name for path in sources for name in re.findall(r"\bdocs/[\w-]+\.md", text_of(path))}
    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []


@pytest.mark.parametrize(
    ("text", "missing"),
    [
        ("See `src/tickwright/core/nothing.py`.", "src/tickwright/core/nothing.py"),
        ("See `core/game.py` and `core/nothing.py`.", "core/nothing.py"),
        ("See `nothing/`.", "nothing/"),
        ("```sh\npytest tests/GAME/test_nothing.py\n```", "tests/GAME/test_nothing.py"),
        ("Run `python -m benchmarks.nothing`.", "benchmarks/nothing.py"),
        ("In `src/tickwright/games/knight/`, see `game.toml` and `data/relics.toml`.", "data/relics.toml"),
    ],
)
def test_a_missing_path_is_noticed(text, missing):
    assert missing_paths(text) == [missing]


def test_a_missing_page_or_anchor_is_noticed():
    text = "[a](docs/lab.md#sweep), [b](docs/lab.md#nothing), [c](docs/nothing.md) and [d](#nothing)"
    assert broken_links(text, README) == ["lab.md#nothing", "nothing.md#", "README.md#nothing"]
