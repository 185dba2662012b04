"""`tickwright model`."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Context, Option, Typer, prompt

from tickwright.cli import options
from tickwright.cli.output import complain, say, show_json, show_table
from tickwright.cli.progress import shown_steps

if TYPE_CHECKING:
    from tickwright.core.game import Fields

model = Typer(rich_markup_mode=None)
Name = Annotated[str, Argument(metavar="MODEL", help="The model's name, as its server knows it.")]
AskKey = Annotated[bool, Option("--ask-key", help="Read a key from the keyboard or from standard input.")]
NoAudition = Annotated[bool, Option("--no-audition", help="Only probe it.")]
PLACES = {"openai": "the server at {url}", "anthropic": "{url}", "local": "{model}, run by Tickwright"}


@model.callback(invoke_without_command=True)
def show(context: Context, as_json: options.AsJson = False) -> None:
    """Show which judge rules in judged games, or choose another."""
    if context.invoked_subcommand is None:
        _conclude(as_json, with_audition=False)


@model.command()
def local(
    source: Annotated[
        str | None,
        Argument(
            metavar="[SOURCE]",
            help="OWNER/NAME[:QUANTISATION] on Hugging Face, a .gguf file or a folder. "
            "Leave it out for the largest that has been scored.",
        ),
    ] = None,
    no_audition: NoAudition = False,
    as_json: options.AsJson = False,
) -> None:
    """Fetch an open model, and run it on this machine."""
    from tickwright.llm.choosing import use_local
    from tickwright.llm.local.model_files import DEFAULT, DEFAULT_ABOUT

    if source is None:
        complain(f"using {DEFAULT_ABOUT}.")
    with shown_steps() as report:
        use_local(DEFAULT if source is None else source, report)
    _conclude(as_json, with_audition=not no_audition)


@model.command()
def server(
    url: Annotated[str, Argument(metavar="URL", help="Such as http://localhost:11434/v1, for Ollama.")],
    name: Name,
    ask_key: AskKey = False,
    no_audition: NoAudition = False,
    as_json: options.AsJson = False,
) -> None:
    """Use an OpenAI-compatible server."""
    _connect("openai", url, name, ask_key)
    _conclude(as_json, with_audition=not no_audition)


@model.command()
def anthropic(
    name: Name,
    url: Annotated[str, Option("--url", metavar="URL", help="If it is not Anthropic's own.")] = "",
    ask_key: AskKey = False,
    no_audition: NoAudition = False,
    as_json: options.AsJson = False,
) -> None:
    """Use the Anthropic API. It asks for a key if it has none."""
    _connect("anthropic", url, name, ask_key)
    _conclude(as_json, with_audition=not no_audition)


@model.command("built-in")
def built_in(as_json: options.AsJson = False) -> None:
    """Go back to the built-in judge, and forget any key."""
    from tickwright.llm.choosing import use_built_in

    use_built_in()
    _conclude(as_json, with_audition=False)


@model.command()
def audition(as_json: options.AsJson = False) -> None:
    """Try the chosen model on a dozen known intents, beside the built-in judge."""
    _conclude(as_json, with_audition=True)


def _connect(backend: str, url: str, name: str, ask_key: bool) -> None:
    from tickwright.llm.choosing import for_server, use_server
    from tickwright.llm.settings import overrides

    settings = for_server(backend, url, name)
    if ask_key or (backend == "anthropic" and not settings.key and "key" not in overrides()):
        # Never an argument, which would stay in the shell's history.
        key = prompt("Key", hide_input=True, err=True) if sys.stdin.isatty() else sys.stdin.readline()
        settings = for_server(backend, url, name, key)
    with shown_steps() as report:
        use_server(settings, report)


def _conclude(as_json: bool, *, with_audition: bool) -> None:
    from tickwright.llm.auditioning import hold_audition
    from tickwright.llm.choosing import present

    facts = present()
    if not as_json:
        _show_judge(facts)
    if with_audition:
        with shown_steps() as report:
            facts["audition"] = hold_audition(report)
    if as_json:
        show_json(facts)
    elif with_audition:
        _show_audition(facts["audition"])


def _show_judge(facts: Fields) -> None:
    if place := PLACES.get(facts["backend"]):
        where = place.format(url=facts["url"] or "Anthropic", model=facts["model"])
        say(f"The judge is {facts['judge']}: {where}.")
    else:
        say("The built-in judge rules.")
        say("To choose a language model, see: tickwright model --help")
    if facts["variables"]:
        say(f"From the environment, and not saved: {', '.join(facts['variables'])}.")


def _show_audition(result: Fields) -> None:
    say("")
    rows = [measure.values() for measure in result["measures"]]
    show_table(("Audition", result["judge"], "built-in"), [list(row) for row in rows])
    say("")
    for line in (result["summary"], *result["advice"]):
        say(line)
    if result["is_worse"]:
        say("To go back: tickwright model built-in")
