"""Changing the judge, for the command and the page alike. Nothing is saved until it has answered a probe."""

import asyncio

from tickwright.core.errors import BadInput
from tickwright.core.game import Fields
from tickwright.llm.judged import BUILT_IN
from tickwright.llm.local import hosting
from tickwright.llm.local.model_files import obtain
from tickwright.llm.local.program import install_program
from tickwright.llm.progress import Report, watched
from tickwright.llm.referee import Referee
from tickwright.llm.settings import (
    VARIABLES,
    Settings,
    load_settings,
    overrides,
    save_settings,
    stored_settings,
)

# A processor takes a while over its first prompt, and the server is started with thinking off.
LOCAL_LIMITS = {"seconds": 180, "thinking_tokens": 0}


def present() -> Fields:
    """What rules now, without its key."""
    return load_settings().shown() | {"variables": variables_set()}


def variables_set() -> list[str]:
    return [VARIABLES[field] for field in overrides()]


def saved() -> Settings:
    """Choosing again is the way to mend a damaged file."""
    try:
        return stored_settings()
    except BadInput:
        return Settings()


def for_server(backend: str, url: str, model: str, key: str = "") -> Settings:
    """With no key, the saved one is kept, but only for the server that it was given for."""
    return _changed(backend=backend, url=url, model=model.strip(), **({"key": key} if key.strip() else {}))


def use_server(settings: Settings, report: Report) -> None:
    key = overrides().get("key")
    _probe(settings.changed(key=key) if key else settings, report)
    _save(settings)


def use_local(source: str, report: Report) -> None:
    # Before the download, since these are quicker to fail.
    _require_a_say()
    install_program(report)
    settings = _changed(backend="local", url="", model=obtain(source, report).as_posix(), key="")
    try:
        if settings.model != saved().model:
            hosting.stop(settings.model)  # One that failed a moment ago gets a new try.
        asyncio.run(hosting.server_for(settings.model).wait_until_ready(report))
        _probe(settings, report)
        _save(settings)
    finally:
        hosting.stop_all(but=saved().model)


def use_built_in() -> None:
    _save(_changed(backend=BUILT_IN, url="", model=""))


def _changed(**changes: object) -> Settings:
    """Limits that the user has not set follow the kind of judge."""
    _require_a_say()
    old, usual = saved(), Settings().model_dump(include=set(LOCAL_LIMITS))
    before, after = (LOCAL_LIMITS if kind == "local" else usual for kind in (old.backend, changes["backend"]))
    limits = {name: after[name] for name in LOCAL_LIMITS if getattr(old, name) == before[name]}
    return old.changed(**limits, **changes)


def _require_a_say() -> None:
    if names := [VARIABLES[field] for field in overrides() if field != "key"]:
        raise BadInput(f"the environment chooses the judge. Unset {' and '.join(names)} first.")


def _probe(settings: Settings, report: Report) -> None:
    fault = watched(Referee(settings).probe(), lambda: report(f"Probing {settings.judge}", None))
    if fault is not None:
        detail = f" ({fault.detail})" if fault.detail else ""
        raise BadInput(f"{settings.judge} {fault}{detail}. The judge has not been changed.")


def _save(settings: Settings) -> None:
    save_settings(settings)
    hosting.stop_all(but=settings.model)
