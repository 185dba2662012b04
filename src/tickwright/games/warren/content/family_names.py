"""What families and their leaders are called."""

from tickwright.kit import Content

_FAMILIES = """
Ashroot Burdock Chalkdown Dewfoot Fernside Gorsewick Hollowell Ivymere Longmoss Nettlebed Oakshade
Rushlight Sedgemoor Thornback Underbriar Withyford
"""
_LEADERS = """
Alder Aster Betony Bryony Clary Comfrey Dock Elder Fennel Furze Hawthorn Juniper Larch Madder Mallow
Medlar Orris Privet Quince Rowan Rue Sallow Sloe Sorrel Tansy Teasel Vetch Woad Yarrow
"""
# A new name goes in one of these lists, and not above, so that past runs keep theirs.
FAMILIES = Content(dict.fromkeys([*_FAMILIES.split()]), original=_FAMILIES.split())
LEADERS = Content(dict.fromkeys([*_LEADERS.split()]), original=_LEADERS.split())
