"""Diagnostics as SARIF 2.1.0, which code-scanning services read."""

import json
import os
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from urllib.parse import quote

from unsuspend.cli.json_report import Json
from unsuspend_transform.facts import Diagnostic, Fix
from unsuspend_transform.source import Source, Span

_LEVELS = {"error": "error", "warning": "warning", "hint": "note"}


def sarif_report(findings: Sequence[tuple[Source, Diagnostic]]) -> str:
    rules = [{"id": code} for code in sorted({diagnostic.code for _, diagnostic in findings})]
    run = {
        "tool": {"driver": {"name": "unsuspend", "version": version("unsuspend"), "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "results": [_result(source, diagnostic) for source, diagnostic in findings],
    }
    return json.dumps({"version": "2.1.0", "runs": [run]}, ensure_ascii=False, indent=2) + "\n"


def _result(source: Source, diagnostic: Diagnostic) -> Json:
    location = {"artifactLocation": _artifact(source), "region": _region(source, diagnostic.span)}
    result: Json = {
        "ruleId": diagnostic.code,
        "level": _LEVELS[diagnostic.severity],
        "message": {"text": f"{diagnostic.message}\n{diagnostic.hint}".strip()},
        "locations": [{"physicalLocation": location}],
    }
    if diagnostic.fix:
        result["fixes"] = [_fix(source, diagnostic.fix)]
    return result


def _fix(source: Source, fix: Fix) -> Json:
    replacements = [
        {"deletedRegion": _region(source, edit.span), "insertedContent": {"text": edit.text}}
        for edit in fix.edits
    ]
    change = {"artifactLocation": _artifact(source), "replacements": replacements}
    return {"description": {"text": fix.title}, "artifactChanges": [change]}


def _artifact(source: Source) -> Json:
    path = Path(source.path)
    return {"uri": path.as_uri() if path.is_absolute() else quote(os.fsencode(path.as_posix()))}


def _region(source: Source, span: Span) -> Json:
    return {
        "startLine": source.line(span.start),
        "startColumn": source.column(span.start),
        "endLine": source.line(span.end),
        "endColumn": source.column(span.end),
    }
