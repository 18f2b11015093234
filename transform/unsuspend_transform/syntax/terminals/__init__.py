"""Gives each token the terminal that its place calls for, so that one token of lookahead is enough.

This is where a line break becomes the end of a statement, `<` opens type arguments, `{` opens a lambda,
and `data` is a modifier. Methods take the index of a token and return the index after what they read.
"""

from unsuspend_transform.syntax.terminals.statements import choose_terminals

__all__ = ["choose_terminals"]
