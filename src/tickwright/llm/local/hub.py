"""Files from Hugging Face, or from the mirror that HF_ENDPOINT names.

Its library finds them and holds the user's token. The bytes come through httpx, since the library throws
away a download that was interrupted, and these are gigabytes.
"""

import hashlib
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx

from tickwright.core.errors import BadInput, quoted
from tickwright.core.system import extras
from tickwright.llm.local.disk import require_room, size_of, writing
from tickwright.llm.progress import Report

SHA256 = re.compile("[0-9a-f]{64}")
PATIENCE_SECONDS = 60.0
FRUITLESS_TRIES = 3
BLOCK = 1 << 20


class Repository:
    def __init__(self, name: str) -> None:
        extras.require("huggingface_hub", extra="local")
        from huggingface_hub import HfApi

        self.name = name
        self._hub = HfApi(endpoint=os.environ.get("HF_ENDPOINT"))
        self._seconds = float(os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT") or PATIENCE_SECONDS)
        with self._explaining():
            info = self._hub.model_info(name, timeout=self._seconds)
        self._revision = info.sha
        self.files = [file.rfilename for file in info.siblings or []]

    def download(self, file: str, target: Path, report: Report) -> None:
        """`target` appears only when it is whole. What came before a failure is kept for the next try."""
        from huggingface_hub import get_hf_file_metadata, hf_hub_url

        url = hf_hub_url(self.name, file, revision=self._revision, endpoint=self._hub.endpoint)
        with writing(target, report):
            if target.exists():
                return
            with self._explaining():
                facts = get_hf_file_metadata(url, timeout=self._seconds, endpoint=self._hub.endpoint)
            if facts.size is None or facts.etag is None:
                raise BadInput(f"{self._hub.endpoint} does not give the size and version of {quoted(file)}.")
            # Named for the version, so that half of an old file is never joined to half of a new one.
            version = hashlib.sha256(facts.etag.encode()).hexdigest()[:12]
            part = target.with_name(f"{target.name}.{version}.part")
            part.touch()
            require_room(target.parent, facts.size - part.stat().st_size)
            self._complete(url, part, facts.size, f"Fetching {target.name} ({size_of(facts.size)})", report)
            if part.stat().st_size != facts.size or not _matches(part, facts.etag, target.name, report):
                part.unlink()
                raise BadInput(f"{target.name} was damaged on the way, and has been deleted. Try again.")
            part.replace(target)

    def _complete(self, url: str, part: Path, size: int, step: str, report: Report) -> None:
        fruitless = 0
        while (before := part.stat().st_size) < size:
            report(step, before / size)
            cause = "it ended early"
            try:
                for held in self._append(url, part):
                    report(step, min(1, held / size))
            except httpx.HTTPStatusError as error:
                cause = f"the hub answered {error.response.status_code}"
            except httpx.HTTPError as error:
                cause = str(error) or type(error).__name__
            fruitless = 0 if part.stat().st_size > before else fruitless + 1
            if fruitless == FRUITLESS_TRIES:
                raise BadInput(f"the download broke off ({cause}). Try again: it goes on where it stopped.")

    def _append(self, url: str, part: Path) -> Iterator[int]:
        from huggingface_hub.utils import build_hf_headers  # type: ignore[attr-defined]

        # httpx drops the token when a redirect leaves the hub.
        headers = build_hf_headers() | {"Accept-Encoding": "identity"}
        if held := part.stat().st_size:
            headers["Range"] = f"bytes={held}-"
        with httpx.stream("GET", url, headers=headers, timeout=self._seconds, follow_redirects=True) as reply:
            reply.raise_for_status()
            with part.open("ab" if reply.status_code == httpx.codes.PARTIAL_CONTENT else "wb") as file:
                for chunk in reply.iter_bytes():
                    file.write(chunk)
                    yield file.tell()

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        from huggingface_hub import errors

        hub, name = self._hub.endpoint, self.name
        try:
            yield
        except errors.GatedRepoError:
            raise BadInput(
                f"{name} is gated. Accept its terms at {hub}/{name}, then set HF_TOKEN or run: hf auth login"
            ) from None
        except (errors.RepositoryNotFoundError, errors.HFValidationError):
            raise BadInput(
                f"there is no model {quoted(name)} at {hub}. Check the name; a private one needs HF_TOKEN."
            ) from None
        except errors.HfHubHTTPError as error:
            said = f" ({quoted(error.server_message)})" if error.server_message else ""
            raise BadInput(f"{hub} answered {error.response.status_code} for {name}{said}.") from None
        # The library's network errors are those of whichever HTTP client its version uses.
        except Exception as error:
            raise BadInput(
                f"cannot reach {hub} ({str(error) or type(error).__name__}). "
                "Check the network, or name a .gguf file or a folder on this machine."
            ) from None


def _matches(path: Path, etag: str, name: str, report: Report) -> bool:
    """The hub's version of a large file is its SHA-256."""
    if not SHA256.fullmatch(etag):
        return True
    digest, size = hashlib.sha256(), path.stat().st_size
    with path.open("rb") as file:
        while block := file.read(BLOCK):
            digest.update(block)
            report(f"Checking {name}", file.tell() / size)
    return digest.hexdigest() == etag
