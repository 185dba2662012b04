"""When a run's seed must stay on the server."""

from tickwright.arcade.common import days


def keeps_secrets(*, ranked: bool, over: bool, day: str | None) -> bool:
    return (ranked and not over) or (day is not None and day >= days.today())
