"""Lets a command take a dataclass of flags as one parameter, so that shared flags are declared once."""

from collections.abc import Callable, Iterator
from dataclasses import is_dataclass
from inspect import Parameter, Signature, signature
from typing import Any, get_type_hints


def with_groups_spread(command: Callable[..., None]) -> Callable[..., None]:
    """The command as Typer must see it: with a parameter for each flag of each group."""
    return taking(list(_flags(command)), lambda given: _called(command, given), like=command)


def taking(
    parameters: list[Parameter], act: Callable[[dict[str, Any]], object], like: Callable[..., None]
) -> Callable[..., None]:
    """A function with these parameters, and with the name and docstring of another."""

    def command(**given: object) -> None:
        act(given)

    command.__name__, command.__doc__ = like.__name__, like.__doc__
    command.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    command.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    return command


def _flags(taker: Callable[..., object]) -> Iterator[Parameter]:
    for parameter in _parameters(taker):
        if _is_group(parameter):
            yield from _flags(parameter.annotation)
        else:
            yield parameter.replace(kind=Parameter.KEYWORD_ONLY)


def _called(taker: Callable[..., object], given: dict[str, Any]) -> object:
    return taker(
        **{
            each.name: _called(each.annotation, given) if _is_group(each) else given[each.name]
            for each in _parameters(taker)
        }
    )


def _parameters(taker: Callable[..., object]) -> list[Parameter]:
    hints = get_type_hints(taker, include_extras=True)
    return [each.replace(annotation=hints[name]) for name, each in signature(taker).parameters.items()]


def _is_group(parameter: Parameter) -> bool:
    return is_dataclass(parameter.annotation)
