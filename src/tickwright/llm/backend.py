"""The one thing that a model's server must do, and the ways in which it fails."""

from dataclasses import dataclass
from typing import Literal, Protocol

from tickwright.core.game import Fields

Ending = Literal["whole", "cut", "refused", "off_schema"]


@dataclass(frozen=True)
class Request:
    name: str
    instructions: str
    messages: list[dict[str, str]]
    """Each with a `role`, user or assistant, and its `content`."""
    schema: Fields
    max_tokens: int


@dataclass(frozen=True)
class Completion:
    text: str
    ending: Ending = "whole"
    prompt_tokens: int = 0
    """With those read from a cache. 0 if the server did not say."""
    reply_tokens: int = 0


class Fault(Exception):
    """Its message follows the judge's name in a notice, as in "took too long". It quotes no server."""

    def __init__(self, message: str, *, detail: str = "", is_free: bool = False) -> None:
        super().__init__(message)
        self.detail = detail
        """More, for whoever runs the server. It stays out of replays."""
        self.is_free = is_free
        """The model is known not to have started, so no tokens were used."""


class TooLong(Fault):
    """The server has less room for a reply than was asked for."""


class Outage(Fault):
    """A fault that may pass, and so is worth another try."""

    def __init__(
        self, message: str, *, detail: str = "", is_free: bool = False, retry_after: float | None = None
    ) -> None:
        super().__init__(message, detail=detail, is_free=is_free)
        self.retry_after = retry_after


class Backend(Protocol):
    async def complete(self, request: Request) -> Completion:
        """One try, which raises `Fault` if it fails. The caller owns time limits, retries and checks."""
