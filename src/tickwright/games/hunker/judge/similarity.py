"""Where the words say too little, an embedding model finds the nearest known sentence."""

from collections.abc import Sequence
from functools import lru_cache
from operator import mul

from tickwright.games.hunker.judge.lexicon import lexicon
from tickwright.games.hunker.judge.request import Declined, Request
from tickwright.kit.llm import Embed

LEAST_LIKENESS, AT_HOME = 0.42, 0.05
REFUSALS = {
    "impossible": "That is beyond one cold person in a cabin. Think wood, stone, bone and hide.",
    "manipulative": "Saying so does not make it so. Say what you try, and with what.",
    "outside": "That is done outside. Go out by the door, and walk up to it.",
}


def nearest(request: Request, embed: Embed, among: Sequence[str]) -> str | None:
    """The likeliest of these goals, or with none given, any goal that is near enough."""
    (vector,) = embed([request.reading.text])
    likeness: dict[str, float] = {}
    for label, example in examples(embed):
        if not among or label in among:
            score = sum(map(mul, vector, example)) + AT_HOME * request.allows(label)
            likeness[label] = max(likeness.get(label, -1.0), score)
    best = max(likeness, key=likeness.__getitem__, default=None)
    if best is None or (not among and likeness[best] < LEAST_LIKENESS):
        return None
    if best in REFUSALS:
        raise Declined(REFUSALS[best])
    return best if best in lexicon().goals else None


@lru_cache(maxsize=2)
def examples(embed: Embed) -> list[tuple[str, Sequence[float]]]:
    labelled = [(label, text) for label, texts in lexicon().meanings.items() for text in texts]
    vectors = embed([text for _, text in labelled])
    return [(label, vector) for (label, _), vector in zip(labelled, vectors, strict=True)]
