"""The one query API that the command line, the server and the runtime ask."""

from unsuspend_transform.facts import FileFacts, Preview


class NoSuchFunction(LookupError):
    """The message names the functions that exist."""


class Workspace:
    """The files of one program. Queries never raise on bad Kotlin: they report diagnostics."""

    def set_file(self, path: str, text: str) -> None:
        raise NotImplementedError

    def remove_file(self, path: str) -> None:
        raise NotImplementedError

    def facts(self, path: str) -> FileFacts:
        raise NotImplementedError

    def preview(self, path: str, function: str | None = None, standalone: bool = False) -> Preview:
        raise NotImplementedError
