"""A request for a new run, read and checked."""

from dataclasses import dataclass, replace
from io import StringIO
from typing import Any, Self

from pydantic import field_validator

from tickwright.core.dial_text import parse_dials
from tickwright.core.dice import checked_seed
from tickwright.core.errors import BadInput
from tickwright.core.files import blaming, decode, parse_json, parse_settings, validated
from tickwright.core.game import Fields
from tickwright.core.registry import find_game
from tickwright.core.replay import Part
from tickwright.core.rules import Rules


class _Form(Part):
    game: str
    preset: str | None = None
    # Never a number: JavaScript would already have rounded it.
    seed: str | None = None
    dials: Any = None
    setup: Any = None
    bot: str | None = None
    daily: bool = False

    @field_validator("dials", "setup")
    @classmethod
    def _is_text_or_table(cls, value: object) -> object:
        if isinstance(value, str):
            # Pasted text can bring its file's byte-order mark and line ends.
            return StringIO(value.removeprefix("\ufeff"), newline=None).read()
        if value is None or isinstance(value, dict):
            return value
        raise ValueError("expected text or an object")


@dataclass(frozen=True)
class RunRequest:
    rules: Rules
    preset: str | None
    seed: int | None
    setup: Fields
    bot: str | None
    ranked: bool
    daily: bool

    def under(self, preset: str) -> Self:
        rules = Rules.choose(self.rules.game, preset, {})
        return replace(self, rules=rules, preset=preset, setup=rules.new_setup(None))

    @classmethod
    def parse(cls, body: bytes) -> Self:
        with blaming("request"):
            form = validated(_Form, parse_json(decode(body)))
        game, preset, bot = find_game(form.game), form.preset or None, form.bot or None
        digits = (form.seed or "").strip()
        seed = checked_seed(digits) if digits else None
        dials = parse_dials(game.dials, form.dials, "dials") if isinstance(form.dials, str) else form.dials
        with blaming("setup"):
            setup = parse_settings(form.setup) if isinstance(form.setup, str) else form.setup
        ranked = seed is None and not (dials or setup or bot)
        if form.daily and not (ranked and preset in (None, game.manifest.default_preset)):
            raise BadInput(
                "a daily run is the same for all, so it takes no preset, seed, dials, setup or bot."
            )
        rules = Rules.choose(game, preset, dials or {})
        return cls(rules, preset, seed, rules.new_setup(setup), bot, ranked, form.daily)
