"""What a simulation says of one run, checked."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from tickwright.core.errors import BadInput, is_printable, quoted
from tickwright.core.game import Metrics

LARGEST = 1e100
"""Its square must still be a number."""
MAX_OUTCOME = 80
MAX_ERROR = 500
FORM = '{"seed": 7, "metrics": {"name": 1}}'


class Answer(NamedTuple):
    metrics: Metrics
    outcome: str


def read_answer(line: str, seed: int, metrics: Iterable[str]) -> Answer:
    if not line.startswith("{"):
        raise BadInput(
            f"printed {quoted(line)} on stdout, which is no answer. Print messages on stderr, or set "
            "ignore_text = true to skip lines that do not start with {."
        )
    try:
        document = json.loads(line)
    except (ValueError, RecursionError) as error:
        near = line[max(0, getattr(error, "pos", 0) - 25) :]
        raise BadInput(f"answered with a line that is not JSON, near {quoted(near)}. Write {FORM}.") from None
    if document.get("error") is not None:
        raise BadInput(f"failed: {str(document['error'])[:MAX_ERROR]}")
    if "seed" not in document or not isinstance(document.get("metrics"), dict):
        raise BadInput(f"answered {quoted(line)}. Give the seed back with the metrics, as in {FORM}.")
    if document["seed"] != seed:
        raise BadInput(
            f"answered for the seed {quoted(document['seed'])}. It must answer each request once. "
            "A language that keeps numbers as floats needs seeds below 2^53."
        )
    outcome = document.get("outcome")
    if not isinstance(outcome, str | None):
        raise BadInput(f"gave the outcome {quoted(outcome)}. An outcome is a few words.")
    words = "".join(filter(is_printable, (outcome or "")[:MAX_OUTCOME]))
    return Answer({name: _metric(document["metrics"], name) for name in metrics}, words or "ended")


def _metric(given: dict[str, object], name: str) -> float:
    if name not in given:
        raise BadInput(f"left out the metric {quoted(name)}. It gave {quoted(list(given))}.")
    value = given[name]
    if isinstance(value, int | float) and abs(value) <= LARGEST:
        return float(value)
    shown = "null, which is how JavaScript writes NaN," if value is None else quoted(value)
    raise BadInput(f"gave {shown} for the metric {quoted(name)}. A metric is a number within ±{LARGEST:g}.")
