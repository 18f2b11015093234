"""Go to definition in a preview leads to the source line behind it."""

from lsprotocol import types as lsp

from unsuspend_server import generated
from unsuspend_server.lsp.positions import start_of_line
from unsuspend_server.lsp.server import Server


def definition(ls: Server, params: lsp.DefinitionParams) -> lsp.Location | None:
    document = ls.documents.get(params.text_document.uri)
    origin = generated.origin_of(document.path) if document else None
    if origin is None:
        return None
    # A line of pure machinery belongs to the nearest line above it that has a source.
    above = origin.source_lines[: params.position.line + 1]
    line = next((line for line in reversed(above) if line is not None), 1)
    return lsp.Location(uri=origin.uri, range=start_of_line(line))
