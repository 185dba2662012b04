"""People's runs of a game, saved as a folder of replays for the lab."""

from collections import Counter
from hashlib import sha256
from pathlib import Path

from sqlalchemy import func, select

from tickwright.arcade.common.secrecy import keeps_secrets
from tickwright.arcade.database.schema import plays, runs
from tickwright.arcade.runs.replay_index_cache import replay_of
from tickwright.arcade.store.run_store import Store
from tickwright.core.errors import BadInput, quoted
from tickwright.core.registry import entry_point


def pull_people(store: Store, game_id: str, folder: Path) -> list[str]:
    """The runs that count in the playtest, with a folder for each player. Gives what to tell the user."""
    entry_point(game_id)
    # Earlier files would keep the runs of players who have since erased them.
    if folder.exists() and not (folder.is_dir() and next(folder.glob("[!.]*"), None) is None):
        raise BadInput(f"{folder}: is in use. Give --out a new or empty folder.")
    query = select(*runs.c["id", "ranked", "ended", "day"], plays.c.player).join_from(plays, runs)
    with store.database.reading() as connection:
        counted = connection.execute(query.where(plays.c.game == game_id).order_by(runs.c.id)).all()
        every = connection.execute(select(func.count()).where(runs.c.game == game_id)).scalar_one()
    if not counted:
        raise BadInput(f"no person has played a ranked run of {quoted(game_id)} in this arcade.")
    saved: Counter[str] = Counter()
    faults, has_secrets = [], False
    for run in counted:
        try:
            text = replay_of(store, run.id).text()
        except BadInput as error:
            faults.append(f"Run {run.id} is not saved: {error}")
            continue
        # A player's own id is the key to their runs.
        own = folder / sha256(run.player.encode()).hexdigest()[:12]
        own.mkdir(parents=True, exist_ok=True)
        (own / f"{run.id}.json").write_text(text, encoding="utf-8")
        saved[own.name] += 1
        has_secrets |= keeps_secrets(ranked=run.ranked, over=run.ended, day=run.day)
    told = [
        f"Saved in {folder}, with a folder for each player. Runs: {saved.total():,}. Players: {len(saved):,}."
    ]
    if others := every - len(counted):
        told.append(
            f"Left out: {others:,} that no person played from the start under the arcade's own rules and "
            "seed, such as uploads, bots' runs and those taken over."
        )
    if has_secrets:
        told.append(
            "Some hold seeds that are still secret. Keep each to yourself until the run, or its day, is over."
        )
    return told + faults
