"""Compares unsuspend with kotlinc and the JVM on generated programs."""
