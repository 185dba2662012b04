"""Makes a command of a study, with the flags that its options declare."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from dataclasses import MISSING, Field
from inspect import Parameter
from typing import TYPE_CHECKING, Annotated, Any, TypeVar, get_origin

from typer import Argument

from tickwright.cli.flag_groups import taking
from tickwright.cli.options import AsJson, TableFile, for_typer
from tickwright.lab.api.study import Study
from tickwright.lab.options import Flag, flags_of, options_of

if TYPE_CHECKING:
    from tickwright.cli.lab.context import CommandContext

Asked = TypeVar("Asked", bound=Study[Any, Any])


def command_for(
    study: type[Asked],
) -> Callable[[Callable[[Asked, CommandContext, Any, bool], None]], Callable[..., None]]:
    """Decorates the function that prints what `run` found. Its name and docstring are the command's."""
    options = sorted(filter(flags_of, options_of(study)), key=_place_in_help)
    parameters = [parameter for option in options for parameter in _parameters(option)]
    parameters.append(Parameter("table_file", Parameter.KEYWORD_ONLY, default=None, annotation=TableFile))
    parameters.append(Parameter("as_json", Parameter.KEYWORD_ONLY, default=False, annotation=AsJson))

    def decorate(show: Callable[[Asked, CommandContext, Any, bool], None]) -> Callable[..., None]:
        def command(given: dict[str, Any]) -> None:
            from tickwright.cli.lab.context import CommandContext
            from tickwright.cli.lab.table_file import run_into_table
            from tickwright.core.system.outputs import output_to

            asked = study(**{option.name: _value(option, given) for option in options})
            table = given["table_file"]
            # What a designer's bot prints is not part of the result.
            with redirect_stdout(sys.stderr), output_to(table) as output, CommandContext.opened(asked) as lab:
                found = asked.run(lab) if table is None else run_into_table(asked, lab, table, output)
            show(asked, lab, found, given["as_json"])

        return taking(parameters, command, like=show)

    return decorate


def _place_in_help(option: Field[Any]) -> tuple[bool, bool]:
    """What must be given comes first, and then who plays."""
    flag = flags_of(option)[0]
    return not _is_required(flag), flag.name != "--bot"


def _parameters(option: Field[Any]) -> Iterator[Parameter]:
    for name, flag in _named_flags(option).items():
        default = Parameter.empty if _is_required(flag) else None if _is_list(flag) else option.default
        hint = Annotated[flag.kind, for_typer(flag)]  # type: ignore[name-defined]
        yield Parameter(name, Parameter.KEYWORD_ONLY, default=default, annotation=hint)
        if flag.metavar and flag.metavar.endswith("..."):
            # The parser gives a flag one word, so those that follow arrive as arguments.
            rest = Annotated[list[str], Argument(hidden=True, metavar=flag.metavar.removesuffix("..."))]
            yield Parameter(f"more_{option.name}", Parameter.KEYWORD_ONLY, default=None, annotation=rest)


def _value(option: Field[Any], given: dict[str, Any]) -> Any:  # noqa: ANN401
    if not _is_list(flags_of(option)[0]):
        return given[option.name]
    words = [word for name in _named_flags(option) for word in given[name] or ()]
    if option.default is MISSING and not words:
        return None
    return [*words, *(given.get(f"more_{option.name}") or ())] or option.default


def _named_flags(option: Field[Any]) -> dict[str, Flag]:
    return {f"{option.name}_{at}" if at else option.name: flag for at, flag in enumerate(flags_of(option))}


def _is_required(flag: Flag) -> bool:
    return flag.is_required or flag.name is None


def _is_list(flag: Flag) -> bool:
    return get_origin(flag.kind) is list
