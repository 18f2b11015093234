"""The Debug Adapter Protocol, over the runtime's debugger."""
