"""What a study is, and how it becomes a Python function. `cli/lab/command.py` makes it a command."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import MISSING, Field
from inspect import Parameter, Signature, signature
from typing import TYPE_CHECKING, Any, Generic, ParamSpec, TypeVar, cast, get_args

from tickwright.lab.options import SharedOptions, flags_of, options_of

if TYPE_CHECKING:
    from tickwright.lab.api.context import Context

Found = TypeVar("Found")
Returned = TypeVar("Returned")
Options = ParamSpec("Options")


class Study(SharedOptions, ABC, Generic[Found, Returned]):
    """A dataclass whose fields are its options. Its docstring is its Python function's."""

    @abstractmethod
    def run(self, lab: Context) -> Found:
        """All of the work. The command prints what this gives."""

    @abstractmethod
    def result(self, lab: Context) -> Returned:
        """Calls `run`, and gives what it found in the form that Python returns."""


def function_for(study: Callable[Options, Study[Any, Returned]]) -> Callable[Options, Returned]:
    def function(*args: Options.args, **kwargs: Options.kwargs) -> Returned:
        from tickwright.core.system import extras
        from tickwright.lab.api.context import Context

        extras.require("polars")
        asked = study(*args, **kwargs)
        with Context.opened(asked) as lab:
            return asked.result(lab)

    declared = cast("type[Study[Any, Returned]]", study)
    function.__name__ = function.__qualname__ = declared.__name__.lower()
    function.__module__, function.__doc__ = "tickwright.lab", declared.__doc__
    function.__signature__ = Signature(  # type: ignore[attr-defined]
        list(map(_parameter, options_of(declared))),
        return_annotation=signature(declared.result).return_annotation,
    )
    return function


def _parameter(option: Field[Any]) -> Parameter:
    """As `help()` shows it, without its flags."""
    hint = get_args(option.type)[0] if flags_of(option) else option.type
    return Parameter(
        option.name,
        Parameter.KEYWORD_ONLY if option.kw_only else Parameter.POSITIONAL_OR_KEYWORD,
        default=Parameter.empty if option.default is MISSING else option.default,
        annotation=getattr(hint, "__forward_arg__", hint),
    )
