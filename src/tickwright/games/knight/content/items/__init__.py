"""The items, by id. To add one, write its entry in any file here."""

from importlib import import_module
from pkgutil import iter_modules

from tickwright.games.knight.content.items import entry

for family in iter_modules(__path__):
    import_module(f"{__name__}.{family.name}")

ITEMS = dict(sorted(entry.ITEMS.items()))
