"""Answers a question, or a look at something, from the state. Nothing here changes it."""

from tickwright.games.hunker.content.effects import PLACED
from tickwright.games.hunker.dials import Dials
from tickwright.games.hunker.judge.goals import leading
from tickwright.games.hunker.judge.lexicon import TOPIC, lexicon
from tickwright.games.hunker.judge.narrating import within_reason
from tickwright.games.hunker.judge.reading import read
from tickwright.games.hunker.judge.request import Request
from tickwright.games.hunker.rules import lore
from tickwright.games.hunker.rules.fighting import SPOILS
from tickwright.games.hunker.rules.wording import either
from tickwright.kit import Fields

Answer = tuple[list[str], str]
"""Sentences, and the goal that would see to the matter."""
MORE_SOURCES = {
    "food": "Fish the pond, or sow the plot. Cooking makes it go further.",
    "rations": "Preserve food, at the storage or the hearth.",
    "herb": "A ripe crop gives some too.",
    "seed": "Save it from food, at the storage.",
    "fibre": "Or strip wood, at the storage.",
}
AT_HAND = {
    "hearth": "fire",
    "forge": "walls",
    "bed": "health",
    "storage": "stores",
    "study": "lore",
    "plot": "plot",
}


def answer(request: Request, question: Fields, dials: Dials) -> Fields:
    sentences, goal = _Answers(request, question, dials).best()
    instead = request.bench.prompts(goal) if goal else []
    return {"verdict": "answered", "reason": within_reason(sentences), "instead": instead}


class _Answers:
    def __init__(self, request: Request, question: Fields, dials: Dials) -> None:
        self.request, self.question, self.dials = request, question, dials
        self.stores, self.reading = request.stores, request.reading
        self.forms = {form for word in self.reading.words for form in word.forms}

    def best(self) -> Answer:
        topics = [name for name in lexicon().topics if self.reading.found(TOPIC, name)]
        if "getting" in topics and (sources := self._sources()):
            return sources
        topics = [name for name in topics if name != "getting"]
        if found := self._held() or self._effect():
            return found
        if not topics or (topics[0] in ("stores", "tonight", "uses") and "enough" not in self.forms):
            found = self._foe() or self._goods()
        if found:
            return found
        if not topics:
            sentences, goal = self._topic(AT_HAND[self.request.surface])
            is_bare = len(self.reading.words) <= 3
            return ([] if is_bare else ["I know only how things stand."]) + sentences, goal
        answers = [self._topic(name) for name in topics[:2]]
        return list(dict.fromkeys(each for sentences, _ in answers for each in sentences)), answers[0][1]

    def _topic(self, name: str) -> Answer:
        if name in ("door", "walls", "health", "warmth"):
            return self._gauge(name)
        return {
            "cold": self._cold,
            "fire": self._fire,
            "food": self._food,
            "plot": self._plot,
            "lore": self._lore,
            "raiders": self._raiders,
            "time": self._time,
            "stores": self._stores,
            "tonight": self._tonight,
            "uses": self._uses,
        }[name]()

    def _level(self, name: str) -> str:
        return f"{self.stores[name]} of {self.request.table.entries[name].most}"

    def _gauge(self, name: str) -> Answer:
        subject = {"door": "The door is", "walls": "The walls are"}.get(name, f"Your {name} is")
        about = self.request.table.entries[name].about
        more = self._raiders()[0] if name in ("door", "walls") else []
        return [f"{subject} at {self._level(name)}.", about, *more], name if self.request.room(name) else ""

    def _fire(self) -> Answer:
        fire, needed = self.stores["fire"], self.request.fuel_needed
        verdict = f"It is {needed - fire} short." if needed > fire else "That covers it."
        held = f"You have {self.stores['wood']} wood."
        return [f"The fire holds {fire} fuel, and tonight may burn {needed}.", verdict, held], "fire" * (
            needed > fire
        )

    def _cold(self) -> Answer:
        per_fuel = self.dials.body.cold_a_fuel
        return [
            "The colder it is, the faster you lose warmth outside.",
            f"A night burns a fuel for each {per_fuel} cold.",
        ], "insulation"

    def _sources(self) -> Answer | None:
        """Where a good comes from."""
        named = lexicon().named
        if not (good := next((named[form] for form in sorted(self.forms) if form in named), "")):
            return None
        sites = [
            kind
            for kind, site in self.dials.sites.items()
            if good in (site.main_good, site.second_good) and not site.needs
        ]
        sentences = [f"Outside, gather {good} from: {', '.join(sites)}."] if sites else []
        sentences += ["Hunt or trap beasts for it."] * (good in SPOILS)
        return sentences + ([MORE_SOURCES[good]] if good in MORE_SOURCES else []), ""

    def _food(self) -> Answer:
        short = self.question["food_short_tonight"]
        verdict = f"Tonight's supper is {short} short." if short else "Tonight's supper is covered."
        held = f"You have {self.stores['food']} food and {self.stores['rations']} rations."
        return [held, verdict, "Fresh food rots, and rations and cooked dishes keep."], ""

    def _plot(self) -> Answer:
        stores = self.stores
        sentences = [f"{stores['crop']} crop is ripe."] if stores["crop"] else []
        if not stores["planted"]:
            return [
                *sentences,
                f"Nothing is sown. You have {stores['seed']} seed.",
            ], "food" if sentences else "planted"
        is_sick = self.request.room("vigour") > 0
        for label, name in (("Rows sown", "planted"), ("Growth", "growth"), ("Water", "water")):
            sentences.append(f"{label}: {self._level(name)}.")
        sentences.append(
            "It has blight, and will not grow until that is treated." if is_sick else "It has no blight."
        )
        return sentences, "food" if stores["crop"] else "vigour" if is_sick else "water" * (
            stores["water"] < 2
        )

    def _lore(self) -> Answer:
        known, left = (
            list(lore.DISCOVERIES)[: self.stores["lore"]],
            list(lore.DISCOVERIES)[self.stores["lore"] :],
        )
        sentences = [f"You know {either(known, 'and')}." if known else "You have researched nothing yet."]
        sentences += [f"Next is {name}. {lore.about(self.dials, name)}" for name in left[:1]]
        return sentences, "lore" if left else ""

    def _raiders(self) -> Answer:
        raiders = self.question["raiders_tonight"]
        if not raiders:
            return ["No raiders come tonight."], ""
        band = ", ".join(f"{kind} ×{raiders.count(kind)}" for kind in dict.fromkeys(raiders))
        return [
            f"Raiders come tonight: {band}.",
            "The siege's line under Tonight says if the walls will hold.",
        ], "walls"

    def _time(self) -> Answer:
        question = self.question
        nights = question["nights_to_thaw"]
        thaw = "This winter has no thaw." if nights is None else f"Nights until the thaw: {nights}."
        return [
            f"It is day {question['day']}, with {question['hours_left']} h left.",
            thaw,
            f"Weather: {question['weather']}.",
        ], ""

    def _stores(self) -> Answer:
        goods = [f"{self.stores[good]} {good}" for good in self.request.table.goods if self.stores[good]]
        things = [f"You carry: {', '.join(self.request.held)}."] if self.request.held else []
        return [f"You have {either(goods, 'and')}." if goods else "Your stores are empty.", *things], ""

    def _tonight(self) -> Answer:
        fire, goal = self._fire()
        return [*fire[:2], self._food()[0][1], *self._raiders()[0]], goal

    def _uses(self) -> Answer:
        surface = self.request.surface
        return [
            f"The {surface}: {self.request.table.surfaces[surface].about}",
            lexicon().voice["hints"][surface],
        ], ""

    def _held(self) -> Answer | None:
        is_theirs = any(word.determiner == "my" for word in self.reading.words)
        for thing in reversed(self.question["things"]):
            is_named = any(self.forms.intersection(word.forms) for word in read(thing["name"]).words[-1:])
            if is_named or (is_theirs and self.forms.intersection(PLACED, thing["effects"])):
                cards = [self.dials.card(effect, level) for effect, level in thing["effects"].items()]
                cards += ["Set it down outside, beside the cabin, where raiders stand."] * (
                    "where" in self.forms
                )
                return [f"{thing['name']}, with {thing['uses']} uses left.", *cards], ""
        return None

    def _effect(self) -> Answer | None:
        """What a kind of thing would do."""
        effects = self.request.table.effects
        named = [each for each in effects if each in self.forms and each not in lexicon().roles["everyday"]]
        named += [
            noun.kinds[0].effects[0]
            for noun in self.reading.nouns
            if noun.text not in lexicon().roles["everyday"]
        ]
        if not named and self.reading.found(TOPIC, "uses"):
            named = [leading(self.reading.text, self.request.bench).goal]
        if not (effect := next(filter(effects.__contains__, named), "")):
            return None
        where = either(self.request.bench.places(effect))
        making = f"Make it at the {where}, from {either(effects[effect].offer.made_from)}."
        return [f"{effect.capitalize()}: {self.dials.card(effect, 1)}", making], effect * (
            effect != "durability"
        )

    def _foe(self) -> Answer | None:
        kind = next((kind for kind in self.dials.foes if kind in self.forms), None)
        return (
            ([f"{kind.capitalize()}: {self.dials.foes[kind].card}", *self._raiders()[0]], "")
            if kind
            else None
        )

    def _goods(self) -> Answer | None:
        named, entries = lexicon().named, self.request.table.entries
        goods = dict.fromkeys(
            named[form] for word in self.reading.words for form in word.forms if form in named
        )
        sentences = [
            f"You have {self.stores[good]} {good}. {entries[good].about}" for good in goods if good in entries
        ]
        return (sentences, "") if sentences else None
