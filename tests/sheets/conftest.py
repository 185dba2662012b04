from tests.cli.conftest import cli  # noqa: F401
from tests.lab.conftest import darts, darts_site  # noqa: F401
