"""The prelude as a program whose declarations are unpacked from a cached index, one name at a time."""

from __future__ import annotations

import marshal
import os
import pickle
from functools import cached_property

from unsuspend_transform.cache import cached
from unsuspend_transform.semantics.program import FileScope, Infer, Program
from unsuspend_transform.semantics.symbols import Symbol, declare
from unsuspend_transform.source import Source
from unsuspend_transform.syntax import nodes as syntax
from unsuspend_transform.syntax import parse

_PACKAGE = os.path.dirname(os.path.dirname(__file__))
_PRELUDE = os.path.join(_PACKAGE, "prelude")
PATH_PREFIX = "<prelude>/"

# Per file its header, and per package and name the files and pickled declarations.
Index = tuple[dict[str, bytes], dict[str, dict[str, list[tuple[str, bytes]]]]]


class Library(Program):
    def __init__(self, infer: Infer, jars: tuple[str, ...] = (), search_caches: bool = False) -> None:
        super().__init__(infer, None)
        self.problems: list[str] = []
        self._headers, self._index = _load_index()
        self._found: dict[tuple[str, str], list[Symbol]] = {}

    def lookup(self, package: str, name: str) -> list[Symbol]:
        packed = self._index.get(package, {}).get(name)
        if packed is None:
            return []
        if (package, name) not in self._found:
            symbols = (declare(pickle.loads(node), self._file(path)) for path, node in packed)
            self._found[package, name] = [symbol for symbol in symbols if symbol]
        return self._found[package, name]

    def has_package(self, prefix: str) -> bool:
        return any(f"{each}.".startswith(f"{prefix}.") for each in self._index)

    def all_symbols(self) -> list[Symbol]:
        return [
            s for package, names in self._index.items() for name in names for s in self.lookup(package, name)
        ]

    def _file(self, path: str) -> FileScope:
        if path not in self.files:
            self.files[path] = FileScope(self, _PreludeSource(path), pickle.loads(self._headers[path]))
        return self.files[path]


class _PreludeSource(Source):
    """Its text is read only when a line number is needed."""

    def __init__(self, path: str) -> None:
        self.path = PATH_PREFIX + path

    @cached_property
    def text(self) -> str:  # type: ignore[override]
        return _read(self.path.removeprefix(PATH_PREFIX))


def _read(path: str) -> str:
    with open(os.path.join(_PRELUDE, path), encoding="utf-8") as file:
        return file.read()


def _files_below(folder: str, *endings: str) -> list[str]:
    walk = os.walk(folder)
    return sorted(os.path.join(at, name) for at, _, names in walk for name in names if name.endswith(endings))


def _load_index() -> Index:
    paths = _files_below(_PRELUDE, ".kt")
    parser = _files_below(os.path.join(_PACKAGE, "syntax"), ".py", ".lark")
    key = repr([(path, (stat := os.stat(path)).st_mtime_ns, stat.st_size) for path in (*paths, *parser)])
    index: Index = marshal.loads(cached("prelude", key, lambda: marshal.dumps(_build_index(paths))))
    return index


def _build_index(paths: list[str]) -> Index:
    headers: dict[str, bytes] = {}
    packages: dict[str, dict[str, list[tuple[str, bytes]]]] = {}
    for full_path in paths:
        path = os.path.relpath(full_path, _PRELUDE).replace(os.sep, "/")
        tree = parse(_read(path))
        names = packages.setdefault(".".join(tree.package), {})
        for node in tree.declarations:
            if isinstance(node, syntax.Declaration):
                names.setdefault(node.name.text, []).append((path, pickle.dumps(node)))
        tree.declarations = []
        headers[path] = pickle.dumps(tree)
    return headers, packages
