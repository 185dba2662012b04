"""A store that fails and a server that dies, at moments that a test chooses."""

from tickwright.arcade.common.errors import Unavailable


class Crash(BaseException):
    """The server dies here, and its memory with it."""


class FlakyStore:
    """A store whose calls can fail or crash, before they take effect or after."""

    def __init__(self, store, happens):
        self.store, self.happens = store, happens

    def __getattr__(self, name):
        def call(*arguments):
            self.misbehave(f"before {name}")
            result = getattr(self.store, name)(*arguments)
            self.misbehave(f"after {name}")
            return result

        return call

    def misbehave(self, moment):
        if self.happens(f"failure {moment}", 0.05):
            raise Unavailable("the disk is full.")
        if self.happens(f"crash {moment}", 0.03):
            raise Crash
