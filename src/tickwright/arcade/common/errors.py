"""What the arcade can refuse. Each message is fit to show, and `status` is its HTTP status."""

from tickwright.core.errors import BadInput, quoted


class Refusal(BadInput):
    status: int


class Unauthorized(Refusal):
    status = 401


class Forbidden(Refusal):
    status = 403


class NotFound(Refusal):
    status = 404


class Conflict(Refusal):
    status = 409


class TooLarge(Refusal):
    status = 413


class TooMany(Refusal):
    status = 429


class Unavailable(Refusal):
    """The store failed or the server is stopping. Trying again may work."""

    status = 503


class Replaced(Exception):
    """A newer connection has taken the run over."""


def no_such_run(run_id: str) -> NotFound:
    return NotFound(f"there is no run {quoted(run_id)} in this arcade, or another device is playing it.")
