"""Every number of the game, with its range, unit and reason. The lab can turn any of them."""

from dataclasses import dataclass

from tickwright.kit import dial


@dataclass(frozen=True)
class Dials:
    hours: int = dial(8, 1, 24, unit="hours", why="Too few to do everything in small, safe steps.")
    flotsam: int = dial(8, 1, 30, unit="pieces", why="Each good washes up in half to all of this number.")
    strength: int = dial(5, 1, 9, unit="miles", why="What you can row. A failed attempt may cost some.")
    miles: int = dial(10, 1, 99, unit="miles a point", why="A raft goes as far as its weakest part allows.")
    risk: int = dial(15, 0, 20, unit="% a grade", why="What each grade of difficulty takes from success.")
    repeat: int = dial(25, 1, 200, unit="%", why="Each patch on the same part is this much dearer.")
