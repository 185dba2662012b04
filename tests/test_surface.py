"""docs/reference.md lists what is public, and all of it is still there."""

import pytest

import tickwright
from scripts import surface


@pytest.fixture(scope="module")
def promised():
    return surface.listed(surface.PAGE.read_text(encoding="utf-8"))


def test_all_that_is_listed_exists_and_all_that_is_public_is_listed(promised):
    found = surface.offered()
    assert surface.missing(promised, found) == []
    assert surface.missing(found, promised) == [], "run: python -m scripts.surface"


def test_a_removed_name_or_argument_is_noticed(promised, monkeypatch):
    def start(game, seed, dials, setup): ...

    start.__module__ = "tickwright"
    monkeypatch.setattr(tickwright, "start", start)
    monkeypatch.setattr(tickwright, "__all__", [name for name in tickwright.__all__ if name != "dial"])
    assert surface.missing(promised, surface.offered()) == ["tickwright.dial", "tickwright.start: preset"]
