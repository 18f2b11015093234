"""Kotlin text to a typed tree: scan, pair brackets, settle ambiguities, then run the LALR table."""

from unsuspend_transform.syntax.parser import parse, parse_range

__all__ = ["parse", "parse_range"]
