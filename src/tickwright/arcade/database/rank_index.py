"""A board's order, cut into counted stretches, so that finding a place never counts past one of them.

In any snapshot, the entries in a stretch number its `size` plus the steps of the `shifts` that fall in it.
A writer adds shifts, and settles them into the sizes only if nobody else is doing so. It never waits, so on
PostgreSQL it can change any boards in any order, and cannot deadlock here.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable
from itertools import accumulate

from sqlalchemy import ColumnElement, Connection, bindparam, func, literal, select, union_all

from tickwright.arcade.database.schema import boards, entries, shifts, stretches
from tickwright.arcade.database.statements import inserting

SIZE = 1000
"""A stretch of more than twice this is cut. A request reads every stretch's size, and one stretch's index."""

_HOLDER = select(func.coalesce(func.max(stretches.c.start), "")).where(
    stretches.c.board == bindparam("on"), stretches.c.start <= bindparam("at")
)


class RankIndex:
    """Of one board. Read them and the entries in one snapshot."""

    def __init__(self, connection: Connection, board: str) -> None:
        rows = connection.execute(select(stretches.c.start, stretches.c.size).filter_by(board=board)).all()
        sizes = {"": 0} | {start: size for start, size in rows}  # noqa: C416
        self._starts = sorted(sizes)
        for shift in connection.execute(select(shifts).filter_by(board=board)):
            sizes[self._starts[bisect_right(self._starts, shift.position) - 1]] += shift.step
        self._ahead = list(accumulate((sizes[start] for start in self._starts[:-1]), initial=0))

    def at_position(self, position: str) -> tuple[str, int]:
        """Where the stretch that holds it starts, and how many entries come before that."""
        index = bisect_right(self._starts, position) - 1
        return self._starts[index], self._ahead[index]

    def after(self, skipped: int) -> tuple[str, int]:
        """The same, for the entry that has this many before it."""
        index = bisect_right(self._ahead, skipped) - 1
        return self._starts[index], self._ahead[index]


def count(connection: Connection, changed: Iterable[tuple[str, str]], step: int) -> None:
    """Call it with the board and position of each entry that this transaction adds (1) or removes (-1)."""
    if rows := [{"board": board, "position": position, "step": step} for board, position in changed]:
        connection.execute(shifts.insert(), rows)
    for board in {str(row["board"]) for row in rows}:
        settle(connection, board)


def settle(connection: Connection, board: str) -> None:
    """If another transaction has the board, this one's shifts are left to the next."""
    if not connection.scalar(select(boards.c.id).filter_by(id=board).with_for_update(skip_locked=True)):
        return
    taken = shifts.delete().filter_by(board=board).returning(shifts.c.position, shifts.c.step)
    if steps := [{"on": board, "at": at, "by": by} for at, by in connection.execute(taken)]:
        insert = inserting(connection, stretches).values(
            board=bindparam("on"), start=_HOLDER.scalar_subquery(), size=bindparam("by")
        )
        grown = {"size": stretches.c.size + insert.excluded.size}
        connection.execute(insert.on_conflict_do_update(index_elements=["board", "start"], set_=grown), steps)
    too_long = select(stretches.c.start).where(stretches.c.board == board, stretches.c.size > 2 * SIZE)
    for start in connection.scalars(too_long).all():
        _cut(connection, board, start)


def _cut(connection: Connection, board: str, start: str) -> None:
    later = stretches.c.board == board, stretches.c.start > start
    end = connection.scalar(select(func.min(stretches.c.start)).where(*later))

    def within(position: ColumnElement[str]) -> ColumnElement[bool]:
        return position >= start if end is None else (position >= start) & (position < end)

    # One statement, so that what another writer commits meanwhile is seen on both sides or on neither.
    entered = select(entries.c.position, literal(1)).filter_by(board=board).where(within(entries.c.position))
    unsettled = (
        select(shifts.c.position, -shifts.c.step).filter_by(board=board).where(within(shifts.c.position))
    )
    settled = Counter[str]()
    for position, step in connection.execute(union_all(entered, unsettled)):
        settled[position] += step
    sizes, last = {start: 0}, start
    for position in sorted(settled):
        if sizes[last] >= SIZE:
            sizes[last := position] = 0
        sizes[last] += settled[position]
    connection.execute(stretches.delete().filter_by(board=board, start=start))
    pieces = [{"board": board, "start": first, "size": size} for first, size in sizes.items()]
    connection.execute(stretches.insert(), pieces)
