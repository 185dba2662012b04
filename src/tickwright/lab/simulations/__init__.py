"""A function or program from outside, presented to the lab as a game. docs/simulations.md describes it."""
