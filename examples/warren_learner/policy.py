"""A policy for the Warren: it scores each attack and each warren by weighted features, and takes the best.

Staying scores 0. Nothing here says what is good: the weights do, and `train.py` learns them.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from tickwright.gym import senses_of

Array = NDArray[Any]
SENSES: Any = senses_of("warren")
FIRST_ATTACK, FIRST_GO = map(SENSES.action_names.index, ("attack 0", "go 0 0"))
WIDTH = SENSES.parts["ground"].shape[1]
ATTACKING = ("attack", "attack.edge", "attack.besieged", "attack.moving")
LEAVING = ("go", "go.moving", "go.besieged", "go.watched", "go.threat", "go.night_gone")
ARRIVING = ("to.far", "to.threat", "to.clearance", "to.noise", "to.growth", "to.combat", "to.defense")
FEATURES = (*ATTACKING, *LEAVING, *ARRIVING)


def choose(weights: Array, observations: dict[str, Array], masks: Array) -> Array:
    """An action for each run, by that run's own row of weights."""
    us, hunters, warrens = (_columns(observations, part) for part in ("status", "hunters", "warrens"))
    attacks = FIRST_ATTACK + np.indices(hunters["x"].shape)[1]
    moves = FIRST_GO + (warrens["y"] * WIDTH + warrens["x"]).astype(int)
    # The first legal action is to stay or, at dawn, to take the first boon.
    options = np.hstack([masks.argmax(axis=1)[:, None], attacks, moves])
    scores = np.hstack(
        [
            np.zeros((len(masks), 1)),
            _weighed(weights[:, : len(ATTACKING)], _of_attacks(us, hunters)),
            np.where(
                warrens["present"],
                _weighed(weights[:, len(ATTACKING) :], _of_moves(us, hunters, warrens)),
                -1,
            ),
        ]
    )
    runs = np.arange(len(masks))
    best: Array = options[runs, (scores * masks[runs[:, None], options]).argmax(axis=1)]
    return best


def _of_attacks(us: dict[str, Array], hunters: dict[str, Array]) -> list[Array | float]:
    edge = np.log((us["panel.attack"] + 1) / (hunters["strength"] + 1))
    features = (1.0, 2 * edge, us["troop.besieged"], us["troop.stance=moving"])
    # Scaled up, or these few would seldom outweigh the best of many warrens, and never be tried.
    return [3 * feature for feature in features]


def _of_moves(
    us: dict[str, Array], hunters: dict[str, Array], warrens: dict[str, Array]
) -> list[Array | float]:
    def gaps(x: Array, y: Array) -> Array:
        """From each place to each hunter."""
        apart = abs(x[..., None] - hunters["x"][:, None]) + abs(y[..., None] - hunters["y"][:, None])
        return np.where(hunters["present"][:, None], apart, 99)

    def threat(apart: Array) -> Array:
        near: Array = (hunters["strength"][:, None] * np.clip(2 - apart / 4, 0, 1)).sum(axis=2)
        return np.asarray(np.minimum(near / (us["panel.defence"] + 1), 3))

    there = gaps(warrens["x"], warrens["y"])
    return [
        *(1.0, us["troop.stance=moving"], us["troop.besieged"], np.minimum(us["troop.watched"], 1)),
        *(threat(gaps(us["troop.x"], us["troop.y"])), us["tick"] / us["night_ticks"]),
        (abs(warrens["x"] - us["troop.x"]) + abs(warrens["y"] - us["troop.y"])) / 10,
        *(threat(there), np.minimum(there.min(axis=2), 15) / 10, warrens["noise"], warrens["growth"] / 3),
        *(warrens["kind=combat"], warrens["kind=defense"]),
    ]


def _weighed(weights: Array, features: list[Array | float]) -> Array:
    return np.asarray(sum(weights[:, [at]] * feature for at, feature in enumerate(features)))


def _columns(observations: dict[str, Array], part: str) -> dict[str, Array]:
    """A table's columns by name, each as runs × rows, without the rows that no run uses."""
    table = observations[part]
    if table.ndim == 2:
        table = table[:, None]
    else:
        table = table[:, : table[:, :, 0].any(axis=0).nonzero()[0].max(initial=0) + 1]
    return dict(zip(SENSES.parts[part].columns, np.moveaxis(table, 2, 0), strict=True))
