"""Bytes that are slow to build, kept between runs in the user's cache directory."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from platformdirs import user_cache_dir


def cached(name: str, key: str, build: Callable[[], bytes]) -> bytes:
    """What `build` returns, read from disk if it was stored under this name and key.

    `key` is any text that changes whenever the result would. The cache only saves time:
    a damaged file is built again, and a directory that cannot be written is done without.
    """
    content = load(name, key)
    if content is None:
        store(name, key, content := build())
    return content


def load(name: str, key: str) -> bytes | None:
    with suppress(OSError):
        stored = _path(name, key).read_bytes()
        if stored[:4] == _checksum(content := stored[4:]):
            return content
    return None


def store(name: str, key: str, content: bytes) -> None:
    with suppress(OSError):
        _write_atomically(_path(name, key), _checksum(content) + content)


def _path(name: str, key: str) -> Path:
    directory = Path(os.environ.get("UNSUSPEND_CACHE") or user_cache_dir("unsuspend"))
    encoded_key = key.encode(errors="backslashreplace")
    return directory / f"{name}-{len(encoded_key):x}-{crc32(encoded_key):08x}"


def _checksum(content: bytes) -> bytes:
    return crc32(content).to_bytes(4)


def _write_atomically(path: Path, content: bytes) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
