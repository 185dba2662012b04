"""The numbers that the tests count on, whatever the defaults are tuned to."""

PAGE = {}
