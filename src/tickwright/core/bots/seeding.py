"""Seeding the dice that a designer's code may roll, so that its run still depends on the seed alone."""

import random
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

_ONE_AT_A_TIME = threading.RLock()


@contextmanager
def seeded_random(luck: int, module_values: Iterable[object] = ()) -> Iterator[None]:
    """Covers `random`, `numpy.random`, NumPy generators made with no seed, and any kept in a module."""
    import numpy as np

    source, makers = random.Random(f"generators {luck}"), vars(np.random.bit_generator)
    with _ONE_AT_A_TIME:
        before = random.getstate(), np.random.get_state(), makers["randbits"]
        random.seed(luck)
        np.random.seed(divmod(luck, 2**32))
        # It is where NumPy gets entropy for a generator with no seed.
        makers["randbits"] = source.getrandbits
        # A module's generator would otherwise carry one run's rolls into the next.
        for value in module_values:
            if isinstance(value, np.random.Generator):
                value.bit_generator.state = type(value.bit_generator)(source.getrandbits(64)).state
            elif isinstance(value, random.Random | np.random.RandomState):
                value.seed(source.getrandbits(32))
        try:
            yield
        finally:
            random.setstate(before[0])
            np.random.set_state(before[1])
            makers["randbits"] = before[2]
