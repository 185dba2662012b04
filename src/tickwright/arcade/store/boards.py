"""Reading the boards."""

from collections.abc import Sequence

from sqlalchemy import func, select, tuple_

from tickwright.arcade.database import rank_index
from tickwright.arcade.database.board_entries import ORDER
from tickwright.arcade.database.schema import boards, entries, players, runs
from tickwright.arcade.database.statements import AnyRow
from tickwright.arcade.database.transactions import Database


class Boards:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of_game(self, game: str, day: str | None) -> Sequence[AnyRow]:
        has_entries = select(entries.c.run).where(entries.c.board == boards.c.id).exists()
        query = select(boards).where(boards.c.game == game, boards.c.day == day, has_entries)
        with self._database.reading() as connection:
            return connection.execute(query.order_by(boards.c.preset, boards.c.label, boards.c.id)).all()

    def page(self, board: str, skipped: int, count: int) -> Sequence[AnyRow]:
        shown = (runs.c.id, runs.c.player, runs.c.result, runs.c.summary, entries.c.finished)
        query = (
            select(*shown, players.c.name, players.c.name_hidden)
            .join_from(entries, runs, runs.c.id == entries.c.run)
            .outerjoin(players, players.c.player == runs.c.player)
        )
        with self._database.reading() as connection:
            start, ahead = rank_index.RankIndex(connection, board).after(skipped)
            # The rows that are skipped are read from the index alone.
            rest = select(entries.c.run).where(entries.c.board == board, entries.c.position >= start)
            cut = rest.order_by(*ORDER).offset(skipped - ahead).limit(count)
            return connection.execute(query.where(entries.c.run.in_(cut)).order_by(*ORDER)).all()

    def best_place(self, board: str, player: str) -> int | None:
        theirs = select(runs.c.id).where(runs.c.player == player)
        with self._database.reading() as connection:
            # Told the board, a planner may walk all of it in search of the player.
            rows = connection.execute(select(entries).where(entries.c.run.in_(theirs)))
            best = min(((row.position, row.run) for row in rows if row.board == board), default=None)
            if best is None:
                return None
            start, ahead = rank_index.RankIndex(connection, board).at_position(best[0])
            between = entries.c.position.between(start, best[0]), tuple_(*ORDER) < best
            nearer = select(func.count()).where(entries.c.board == board, *between)
            return ahead + connection.execute(nearer).scalar_one() + 1
