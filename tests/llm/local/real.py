"""The real llama-server and the real tiny model, which `make test` installs. Without them the tests fail."""

from functools import cache

import psutil

from scripts.local_model import program_and_model
from tickwright.llm.progress import no_report


@cache
def real_model():
    """Its path, and the variables under which Tickwright runs it on one thread."""
    program, model = program_and_model(no_report)
    return model, {"TICKWRIGHT_LLAMA_SERVER": str(program), "LLAMA_ARG_THREADS": "1", "MKL_NUM_THREADS": "1"}


def llama_servers(parent=None):
    return [each for each in psutil.Process(parent).children(recursive=True) if is_llama_server(each)]


def is_llama_server(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE and process.name() == "llama-server"
    except psutil.NoSuchProcess:
        return False
