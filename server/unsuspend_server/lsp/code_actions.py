"""Quick fixes, and the two commands for editors that show no lenses."""

from collections.abc import Iterator

from lsprotocol import types as lsp

from unsuspend_server.lsp import diagnostics
from unsuspend_server.lsp.server import PREVIEW, RUN, Analysed, Server


async def code_actions(ls: Server, params: lsp.CodeActionParams) -> list[lsp.CodeAction]:
    uri = params.text_document.uri
    ls.touch(uri)
    actions: list[lsp.CodeAction] = []
    # Offered unasked, the commands would light a bulb on every line.
    asked = params.context.trigger_kind != lsp.CodeActionTriggerKind.Automatic
    if uri in ls.previews and asked:
        actions.append(_action("Run", RUN, uri))
    elif file := await ls.analysed(uri):
        actions += _fixes(ls, file, params.range)
        if asked:
            actions += _commands(file, params.range.start)
    only = params.context.only
    return [action for action in actions if not only or action.kind in only]


def _fixes(ls: Server, file: Analysed, selection: lsp.Range) -> Iterator[lsp.CodeAction]:
    for diagnostic in diagnostics.wanted(ls, file):
        if diagnostic.fix is None:
            continue
        shown = diagnostics.to_lsp(file, diagnostic)
        if shown.range.start.line <= selection.end.line and selection.start.line <= shown.range.end.line:
            edits = [
                lsp.TextEdit(file.positions.range(edit.span), edit.text) for edit in diagnostic.fix.edits
            ]
            yield lsp.CodeAction(
                title=diagnostic.fix.title,
                kind=lsp.CodeActionKind.QuickFix,
                diagnostics=[shown],
                edit=lsp.WorkspaceEdit(changes={file.uri: edits}),
            )


def _commands(file: Analysed, cursor: lsp.Position) -> Iterator[lsp.CodeAction]:
    facts = file.facts
    if facts.functions:
        yield _action("Preview lowering", PREVIEW, file.uri, cursor)
    # The last one that starts at or above the cursor is the one that the user looks at.
    above = [name for name, span in facts.entries if facts.source.line(span.start) <= cursor.line + 1]
    names = [name for name, _ in facts.entries]
    if "main" in names:
        yield _action("Run", RUN, file.uri, "main")
    for name in above[-1:] or names[:1]:
        if name != "main":
            yield _action(f"Run {name}", RUN, file.uri, name)


def _action(title: str, command: str, *arguments: object) -> lsp.CodeAction:
    return lsp.CodeAction(title=title, command=lsp.Command(title=title, command=command, arguments=arguments))
