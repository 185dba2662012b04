"""Questions that paired runs answer: a change, a mechanic, a dial, or more skill."""
