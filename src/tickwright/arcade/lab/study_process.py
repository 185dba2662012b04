"""The program that plays one study for the Lab page. It leaves a core for the players."""

import json
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tickwright.arcade.lab import studies
from tickwright.arcade.lab.apart import give_way, require_same_code
from tickwright.arcade.lab.study_runner import StudyRunner
from tickwright.arcade.lab.tries import AUDIT_PAGE, Tries, try_id
from tickwright.arcade.runs.run_request import RunRequest
from tickwright.core.errors import BadInput
from tickwright.core.game import Progress
from tickwright.core.system.writing import write_atomically
from tickwright.lab.execution.runner import Runner
from tickwright.lab.execution.workers import usable_cores

REPORT_SECONDS = 0.3


class _ReportingRunner(Runner):
    def __init__(self, study: StudyRunner) -> None:
        super().__init__(max(1, usable_cores() - 1))
        self._study = study

    @contextmanager
    def bar(self, label: str | None) -> Iterator[Progress]:
        due = 0.0

        def show(share: float) -> None:
            nonlocal due
            if label and time.monotonic() >= due:
                due = time.monotonic() + REPORT_SECONDS
                self._study.report(step=label, share=share)

        show(0)
        yield show


def _play(study: StudyRunner) -> None:
    asked = json.loads(study.order_file.read_bytes())
    order, kind = RunRequest.parse(asked["request"].encode()), asked["kind"]
    require_same_code(order.rules.game, asked["code"])
    tries, name = Tries(order.rules.game), try_id(order)
    with _ReportingRunner(study) as runner:
        result = studies.BY_KIND[kind].model_validate(asked["options"]).run(order, runner)
    if try_id(order) != name:
        raise BadInput("its preset was changed meanwhile.")
    if page := result.pop("page", None):
        write_atomically(tries.folder_of(name) / AUDIT_PAGE, page)
    tries.keep(order, kind, result["brief"], result)


def main() -> None:
    give_way()
    study = StudyRunner(Path(sys.argv[1]))
    try:
        _play(study)
    except BadInput as error:
        study.report(error=str(error))


if __name__ == "__main__":
    main()
