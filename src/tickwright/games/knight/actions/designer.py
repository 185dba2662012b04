"""A designer's tools. Each is an input, so a run that used them replays."""

from collections.abc import Collection
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, RootModel

from tickwright.games.knight.actions import draft
from tickwright.games.knight.content.catalogue import catalogue_of
from tickwright.games.knight.rules import director, drops, practice
from tickwright.games.knight.rules.board import Board
from tickwright.games.knight.rules.cascade import settle
from tickwright.games.knight.setup import LAST_CHUNK
from tickwright.kit import Action, BadInput, unknown, with_dial
from tickwright.kit.validation import validated

FIXED = ("turns.enabled", "chunks.enabled", "knight.column", "knight.row", "draft.")
"""Dials that count only at the start."""


class _Tool(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class TurnDial(_Tool):
    type: Literal["dial"]
    name: str
    value: bool | int | float


class Jump(_Tool):
    type: Literal["jump"]
    chunk: int = Field(ge=1, le=LAST_CHUNK)


class Give(_Tool):
    type: Literal["give"]
    item: str


class StageBounce(_Tool):
    type: Literal["bounce"]


class Tool(RootModel[Annotated[TurnDial | Jump | Give | StageBounce, Field(discriminator="type")]]): ...


def is_a_tool(action: Action) -> bool:
    return isinstance(action, dict) and "type" in action


def use(board: Board, action: Action, banned: Collection[str]) -> None:
    """Raises BadInput, and changes nothing, if it cannot be done."""
    tool = validated(Tool, action).root
    if board.is_first_revision or board.is_practice or board.is_halted:
        raise BadInput("a designer's tools do not work in a practice, at the finale or under older rules.")
    board.signed.clear()
    match tool:
        case TurnDial():
            _turn(board, tool.name, tool.value, banned)
        case Jump():
            _jump(board, tool.chunk)
        case Give():
            _give(board, tool.item)
        case StageBounce():
            _stage(board)
    board.is_edited = True


def _turn(board: Board, name: str, value: float, banned: Collection[str]) -> None:
    dials = with_dial(board.dials, name, value)
    if name.startswith(FIXED):
        raise BadInput(f'the dial "{name}" counts only at the start. Set it for a new run.')
    board.dials, board.catalogue, board.edits[name] = dials, catalogue_of(dials), value
    board.follow_dials()
    board.colours = director.colours_of(board)
    draft.set_pool(board, board.drafted, banned)
    if name == "knight.lives":
        board.lives = board.most_lives = dials.knight.lives
    board.tell("dial", f"Set {name} to {value}.", name=name, value=value, mark=True)


def _jump(board: Board, chunk: int) -> None:
    if not board.dials.chunks.enabled:
        raise BadInput("these rules have no chunks.")
    if board.began is None:
        board.chunk = chunk
        board.follow_dials()
    else:
        director.begin_chunk(board, chunk)
        director.count_the_beat(board)


def _give(board: Board, name: str) -> None:
    if name not in board.catalogue:
        raise unknown("item", name, board.catalogue)
    if name in board.held:
        raise BadInput(f"the knight already holds {board.catalogue[name].name}.")
    for piece in board.pieces.values():
        # An item is held only once.
        piece.cargo = "" if piece.cargo == name else piece.cargo
    board.dropped += [name] * (name not in board.dropped)
    drops.take(board, name, board.knight)
    settle(board)


def _stage(board: Board) -> None:
    if not (squares := practice.squares_for_a_bounce(board)):
        raise BadInput("a bounce needs the knight on the ground, below the top row and not under the King.")
    practice.stage(board, squares)
