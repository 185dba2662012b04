"""The bodies that the viewer posts, to a server or to an export's stand-in for one."""

from pydantic import Field

from tickwright.arcade.runs.replay_index import ReplayIndex
from tickwright.core.errors import BadInput
from tickwright.core.replay import Part


class Takeover(Part):
    frame: int = Field(ge=0, lt=2**31)

    def check(self, index: ReplayIndex) -> None:
        if self.frame >= index.length:
            raise BadInput(f'field "frame": this run\'s last frame is {index.length - 1}.')


class Alternative(Part):
    number: int = Field(ge=0, lt=2**31)
