"""Who may see a run, and who may play it. Every route that names a run asks here."""

from starlette.requests import HTTPConnection

from tickwright.arcade.common.errors import Forbidden, no_such_run
from tickwright.arcade.http.admin import Admin
from tickwright.arcade.http.visitors import Visitor, device_id, token_of
from tickwright.arcade.live.records import RunInfo, is_being_played
from tickwright.arcade.store.players import Players
from tickwright.arcade.store.run_store import Store


class Access:
    """Its methods read the store, so call them off the event loop."""

    def __init__(self, store: Store, admin: Admin) -> None:
        self._store, self._admin, self._players = store, admin, Players(store.database)

    def visitor(self, connection: HTTPConnection) -> Visitor:
        return Visitor(
            self._players.of_device(device_id(token_of(connection))),
            is_owner=self._admin.is_owner(connection),
            is_admin=self._admin.has_token(connection),
        )

    def readable(self, visitor: Visitor, run_id: str) -> RunInfo:
        """Its link opens a run that is no longer played. To a stranger, a live one does not exist."""
        info, owner = self._store.info_and_owner(run_id)
        if _owns(visitor, info, owner):
            return info
        if is_being_played(info) and not visitor.is_admin:
            raise no_such_run(run_id)
        return info | {"mine": False, "parent": None, "child": None, "has_sequel": False}

    def owned(self, visitor: Visitor, run_id: str) -> RunInfo:
        info = self.readable(visitor, run_id)
        if not info["mine"]:
            raise Forbidden("this run is another player's. You can watch it once it is over.")
        return info


def _owns(visitor: Visitor, info: RunInfo, owner: str | None) -> bool:
    # A run that a command made has no owner, and its link is the key to it.
    return owner == visitor.player or (owner is None and (visitor.is_owner or not info["ranked"]))


def check_no_secrets(info: RunInfo) -> None:
    """Before a run's replay, or anything made from it, leaves the server."""
    if info["seed"] is not None:
        return
    if info["day"] is not None:
        raise Forbidden(
            "a daily run can be watched or downloaded once it is over and its day has ended (UTC)."
        )
    raise Forbidden("a ranked run can be watched or downloaded only once it is over.")
