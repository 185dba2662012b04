"""The libraries of the `lab` extra, which a plain install leaves out."""

from importlib.util import find_spec

from tickwright.core.errors import BadInput


def require(module: str) -> None:
    """Fail before the work, not after it."""
    if find_spec(module) is None:
        raise BadInput(
            f'this needs {module}, from the "lab" extra. In a clone of Tickwright, run: pip install ".[lab]"'
        )
