"""Lowered code as Kotlin text, with the source line behind each of its lines."""
