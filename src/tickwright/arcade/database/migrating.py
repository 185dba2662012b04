"""Reading a store's version, and bringing it to a later one."""

from sqlalchemy import Connection, inspect, text

from tickwright.arcade.database.board_entries import keep_everyones_best
from tickwright.arcade.database.schema import OLDEST_VERSION, VERSION, metadata
from tickwright.core.errors import BadInput, quoted

FIRST_WITH_A_ROW_A_PLAYER = 6


def schema_version(connection: Connection) -> int | None:
    """None if there is no store yet. One from a newer Tickwright is refused."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    found: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if found is not None and not (found.isdecimal() and int(found) <= VERSION):
        raise BadInput(
            f"the store is at schema version {quoted(found)}, from a newer Tickwright; this one knows "
            f"up to {VERSION}. Upgrade Tickwright."
        )
    if found is not None and int(found) < OLDEST_VERSION:
        raise BadInput(f"the store is at schema version {found}, which no release of Tickwright has used.")
    return None if found is None else int(found)


def migrate(connection: Connection, to: int = VERSION) -> None:
    """With no store yet, it makes the tables, as they were at `to` if an older backup is to fill them."""
    # Imported here because it is slow, and most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config

    found = schema_version(connection)
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "tickwright.arcade.database:migrations")
    if found is None:
        metadata.create_all(connection, checkfirst=False)
        command.stamp(config, str(VERSION))
        command.downgrade(config, str(to))
        return
    command.upgrade(config, str(to))
    if found < FIRST_WITH_A_ROW_A_PLAYER:
        keep_everyones_best(connection)
