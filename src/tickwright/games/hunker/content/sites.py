"""Where things are gathered. To add a kind of site, add its entry to SITES."""

from dataclasses import dataclass

from tickwright.kit import Content, dial


@dataclass(frozen=True)
class SiteKind:
    main_good: str
    second_good: str
    regrows_as: str = ""
    """Its plural, if it comes back. Those that do take turns, from the first each dawn."""
    needs: str = ""
    """An effect without which it gives nothing. Such a site lies in the pond, and fills again each dawn."""
    count: int = dial(4, 0, 30, unit="sites", why="How many the map holds, if they fit.")
    nearest: int = dial(3, 2, 14, unit="steps", why="The scarcer, the further from the door.")
    furthest: int = dial(9, 2, 20, unit="steps", why="A trip there and back fits in a day.")
    takings: int = dial(2, 1, 9, unit="gatherings", why="What is near runs out, so trips grow longer.")
    gives: int = dial(2, 0, 20, unit="units", why="Of its main good, at each gathering.")
    extra: int = dial(1, 0, 9, unit="units", why="Of its second good, with the last gathering.")


# They are laid out in this order, so the hardest to place come first.
SITES = Content(
    {
        "ore": SiteKind("iron", "stone", count=2, nearest=10, furthest=13, gives=1),
        "bush": SiteKind("food", "seed", regrows_as="bushes", count=4, nearest=6, furthest=10, gives=1),
        "reeds": SiteKind("fibre", "herb", regrows_as="reeds", count=3, nearest=4, furthest=8),
        "rock": SiteKind("stone", "iron", count=3, nearest=5, furthest=8, extra=0),
        "carcass": SiteKind("bone", "hide", count=1, nearest=6, furthest=9, takings=1, extra=2),
        "tree": SiteKind("wood", "fibre", count=20, furthest=12, gives=3, extra=0),
        "hole": SiteKind("food", "bone", needs="fishing", count=1, takings=1, gives=0, extra=0),
    },
    original=("ore", "bush", "reeds", "rock", "carcass", "tree"),
)
