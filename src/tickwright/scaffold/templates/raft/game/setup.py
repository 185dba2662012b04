"""What a run can bring with it, such as an heirloom."""

from pydantic import BaseModel


class Setup(BaseModel, extra="forbid"):
    """This game has nothing yet."""
