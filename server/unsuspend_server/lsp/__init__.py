"""The language server. Each feature converts a request, asks the analysis and converts the answer."""
