"""Players in SQL: their names, their devices, and the codes that join one device to another."""

import re
import secrets
from datetime import timedelta
from hashlib import sha256

from sqlalchemy import Connection, bindparam, select

from tickwright.arcade.common import days
from tickwright.arcade.common.errors import NotFound
from tickwright.arcade.database.board_entries import keep_best, keep_first_daily
from tickwright.arcade.database.schema import carry_codes, devices, metadata, players, runs
from tickwright.arcade.database.statements import inserting
from tickwright.arcade.database.transactions import Database
from tickwright.arcade.playtest.hours import merge_hours
from tickwright.arcade.playtest.splits import merge_assignments
from tickwright.arcade.playtest.visits import merge_visits
from tickwright.arcade.store.daily_tries import pass_on_tries
from tickwright.core.game import Fields

CODE_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Crockford's base 32, which has no two that look alike."""
CODE_LENGTH = 12
CODE_MINUTES = 15

_PLAYER_OF = select(devices.c.player).where(devices.c.device == bindparam("device"))


class Players:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of_device(self, device: str) -> str:
        with self._database.reading() as connection:
            return connection.scalar(_PLAYER_OF, {"device": device}) or device

    def profile(self, player: str) -> Fields:
        with self._database.reading() as connection:
            return _profile(connection, player)

    def set_name(self, player: str, name: str | None) -> None:
        with self._database.writing() as connection:
            _set(connection, player, {"name": name})

    def hide_name(self, player: str, *, hidden: bool) -> None:
        """A new name stays hidden too."""
        with self._database.writing() as connection:
            _set(connection, player, {"name_hidden": hidden})

    def new_code(self, player: str) -> str:
        """It replaces the player's last one."""
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        row = {"code": _digest(code), "player": player, "expires": days.now(timedelta(minutes=CODE_MINUTES))}
        is_stale = (carry_codes.c.player == player) | (carry_codes.c.expires < days.now())
        with self._database.writing() as connection:
            connection.execute(carry_codes.delete().where(is_stale))
            connection.execute(carry_codes.insert(), row)
        return "-".join(re.findall("....", code))

    def join(self, player: str, code: str) -> str:
        """Become the player who made the code, and bring everything along. Gives that player."""
        is_good = (carry_codes.c.code == _digest(code)) & (carry_codes.c.expires >= days.now())
        with self._database.writing() as connection:
            kept = connection.scalar(carry_codes.delete().where(is_good).returning(carry_codes.c.player))
            if kept is None:
                raise NotFound(
                    f"that code is mistyped, used or more than {CODE_MINUTES} minutes old. Make a new one."
                )
            if kept != player:
                _merge(connection, player, kept)
        return str(kept)


def lock_runs(connection: Connection, *owners: str) -> None:
    """Before any other row of theirs, and in order: two writers then cannot wait for each other."""
    connection.execute(
        select(runs.c.id).where(runs.c.player.in_(owners)).order_by(runs.c.id).with_for_update()
    )


def _merge(connection: Connection, gone: str, kept: str) -> None:
    lock_runs(connection, gone, kept)
    old, new = _profile(connection, gone), _profile(connection, kept)
    _set(connection, kept, {name: new[name] or old[name] for name in new})
    connection.execute(players.delete().where(players.c.player == gone))
    for merge in merge_hours, merge_visits, merge_assignments:
        merge(connection, gone, kept)
    for table in metadata.sorted_tables:
        if "player" in table.c:
            connection.execute(table.update().where(table.c.player == gone).values(player=kept))
    keep_first_daily(connection, kept)
    keep_best(connection, kept)
    pass_on_tries(connection, gone, [kept])
    # A player's id is that of their first device, which has had no row until now.
    connection.execute(devices.insert(), {"device": gone, "player": kept})


def _profile(connection: Connection, player: str) -> Fields:
    row = connection.execute(select(players).where(players.c.player == player)).first()
    return {"name": row and row.name, "name_hidden": bool(row and row.name_hidden)}


def _set(connection: Connection, player: str, values: Fields) -> None:
    if "name" in values:
        values = values | {"named": days.now()}
    insert = inserting(connection, players).values({"player": player, "name_hidden": False} | values)
    connection.execute(insert.on_conflict_do_update(index_elements=["player"], set_=values))


def _digest(code: str) -> str:
    plain = re.sub(r"[\W_]", "", code).upper().translate(str.maketrans("OIL", "011"))
    return sha256(plain.encode()).hexdigest()
