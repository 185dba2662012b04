"""A live session driven with no socket, so that a benchmark times the session and the store alone."""

from tickwright.arcade.live.session import Session, Step
from tickwright.arcade.store.run_store import Store
from tickwright.core.game import Fields


def opened(store: Store, run_id: str) -> Session:
    return Session(store.saved(run_id, store.claim(run_id)))


def stored(store: Store, session: Session, step: Step) -> list[Fields]:
    return session.release(step, store.write(step.progress) if step.progress else None)
