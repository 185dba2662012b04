"""The libraries of the extras, which a plain install leaves out."""

from importlib.util import find_spec

from tickwright.core.errors import BadInput


def require(*modules: str, extra: str = "lab") -> None:
    """Fail before the work, not after it."""
    for module in modules:
        if find_spec(module) is None:
            raise BadInput(
                f'this needs {module}, from the "{extra}" extra. '
                f'In a clone of Tickwright, run: pip install ".[{extra}]"'
            )
