"""Finding a bot by name: `hybrid`, `file.py:function` or `saved.toml`, and any with `:dial=value,...`."""

import json
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple, Self

from pydantic import BaseModel, ConfigDict

from tickwright.core.bots.from_files import load_bot, read_source
from tickwright.core.bots.general import general_bots
from tickwright.core.bots.strong.bot import StrongBot
from tickwright.core.dial_text import flattened, format_dials, parse_assignment
from tickwright.core.dials import DialTable, DialValue
from tickwright.core.errors import BadInput, quoted, unknown
from tickwright.core.files import MAX_SETTINGS_BYTES, blaming, parse_toml, read_text, validated
from tickwright.core.game import AnyGame, Bot


class BotName(NamedTuple):
    file: str | None
    name: str
    """Empty for a saved bot, whose file names it."""
    settings: str

    @classmethod
    def parse(cls, text: str) -> Self:
        if saved := re.fullmatch(r"(?is)(.+\.toml)(?::(.*))?", text):
            return cls(saved[1], "", saved[2] or "")
        stem, is_file, rest = text.rpartition(".py:")
        name, _, settings = rest.partition(":")
        return cls(f"{stem}.py" if is_file else None, name, settings)

    @property
    def plain(self) -> str:
        return ":".join(filter(None, [self.file, self.name]))

    @property
    def is_saved(self) -> bool:
        return self.file is not None and not self.file.endswith(".py")

    def turned(self, values: Mapping[str, DialValue]) -> str:
        """The name of this bot with these values for its dials."""
        settings = ",".join(f"{name}={str(value).lower()}" for name, value in values.items())
        return f"{self.plain}:{settings}" if settings else self.plain


class _Saved(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    bot: str
    dials: dict[str, Any] = {}


def saved_bot(game: AnyGame, text: str, path: Path) -> str:
    """The text of a file at `path` that names this bot, with the value of each of its dials."""
    name = BotName.parse(text)
    if name.file is not None and name.is_saved:
        name = _read_saved(name.file, None)[0]
    if name.file is not None:
        name = name._replace(file=Path(os.path.relpath(name.file, path.parent)).as_posix())
    dials = format_dials(DialTable(find_bot(game, text).dials).defaults())
    return f"bot = {json.dumps(name.plain, ensure_ascii=False)}\n\n[dials]\n{dials}"


def named_bots(game: AnyGame) -> dict[str, Bot]:
    """The game's own bots, and the general ones whose names it has not taken."""
    return {**game.bots, **{name: bot for name, bot in general_bots(game).items() if name not in game.bots}}


def all_bots(game: AnyGame) -> dict[str, Bot]:
    """With `strong`, which trains before it plays, and so is used only where it is asked for by name."""
    return named_bots(game) | {"strong": game.bots.get("strong") or StrongBot()}


def source_of(text: str) -> str | None:
    if (name := BotName.parse(text)).file is None:
        return None
    if not name.is_saved:
        return read_source(name.file)
    with blaming(name.file):
        return read_text(Path(name.file), MAX_SETTINGS_BYTES)


def find_bot(game: AnyGame, text: str, source: str | None = None) -> Bot:
    """`source` stands in for the bot's file, if it has one."""
    file, name, settings = parsed = BotName.parse(text)
    if file is not None and parsed.is_saved:
        inner, values = _read_saved(file, source)
        with blaming(file):
            bot = find_bot(game, ":".join(filter(None, [inner.plain, inner.settings])))
            bot = _turned(bot, inner.name, values, "")
    elif file is not None:
        bot = load_bot(file, name, read_source(file) if source is None else source)
    elif name in (bots := all_bots(game)):
        bot = bots[name]
    elif name.endswith(".py"):
        raise BadInput(f"name the function too, as in {quoted(name + ':my_bot')}.")
    else:
        raise unknown("bot", name, bots)
    return _turned(bot, name or parsed.plain, {}, settings)


def _turned(bot: Bot, name: str, values: Mapping[str, object], settings: str) -> Bot:
    if not (values or settings):
        return bot
    if bot.dials is None:
        raise BadInput(f"the bot {quoted(name)} has no dials.")
    table = DialTable(bot.dials)
    with blaming(f"bot {quoted(name)}"):
        turned = table.defaults() | table.checked(values)
        for assignment in settings.split(",") if settings else ():
            turned |= parse_assignment(table, assignment)
    return bot.with_dials(table.build(turned))


def _read_saved(file: str, source: str | None) -> tuple[BotName, dict[str, object]]:
    """The bot that a file names, which is looked for beside it, and the values of its dials."""
    text = source or source_of(file) or ""
    with blaming(file):
        saved = validated(_Saved, parse_toml(text))
        if (name := BotName.parse(saved.bot)).is_saved:
            raise BadInput('field "bot": name a bot, and not another file of dials.')
    beside = name.file and str(Path(file).parent / name.file)
    return name._replace(file=beside), dict(flattened(saved.dials, ""))
