"""The cursor on `suspend` lights up the function's suspension points."""

from lsprotocol import types as lsp

from unsuspend_server.lsp.lookup import function_at
from unsuspend_server.lsp.server import Server


async def highlights(ls: Server, params: lsp.DocumentHighlightParams) -> list[lsp.DocumentHighlight] | None:
    file = await ls.analysed(params.text_document.uri)
    if file is None or not ls.settings.enabled("highlights"):
        return None
    offset = file.positions.offset(params.position)
    for function in file.facts.functions:
        if function.keyword_span and function.keyword_span.contains(offset):
            spans = {function.keyword_span, *(point.span for point in function.points)}
            if function.shape == "tail-call":  # its calls suspend, but need no label
                spans.update(
                    call.span
                    for call in file.facts.calls
                    if function_at(file.facts, call.span.start) is function
                )
            return [lsp.DocumentHighlight(range=file.positions.range(span)) for span in sorted(spans)]
    return None
