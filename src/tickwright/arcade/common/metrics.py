"""What the arcade counts for Prometheus. No label takes its values from a visitor."""

import os

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
"""Set before a process imports this, it makes the process keep its counts in files there."""
SECONDS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)

_own = CollectorRegistry()
REQUESTS = Counter("tickwright_requests", "HTTP requests.", ["method", "route", "status"], registry=_own)
REQUEST_SECONDS = Histogram(
    "tickwright_request_seconds", "Time to answer a request.", ["route"], buckets=SECONDS, registry=_own
)
SOCKETS = Gauge("tickwright_live_sockets", "Open sockets.", multiprocess_mode="livesum", registry=_own)
MESSAGE_SECONDS = Histogram(
    "tickwright_message_seconds", "Time to answer a live message.", ["game"], buckets=SECONDS, registry=_own
)
REFUSALS = Counter("tickwright_refusals", "What sockets were refused.", ["kind"], registry=_own)
STORE_FAILURES = Counter("tickwright_store_failures", "Transactions that failed.", registry=_own)


def exposition() -> bytes:
    """The counts of every worker, whichever one is asked."""
    if not os.environ.get(SHARED_FOLDER):
        return generate_latest(_own)
    everyone = CollectorRegistry()
    MultiProcessCollector(everyone)  # type: ignore[no-untyped-call]
    return generate_latest(everyone)
