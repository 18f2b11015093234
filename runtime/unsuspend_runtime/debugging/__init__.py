"""A debugger for the runtime. It knows nothing of any editor's protocol.

`instrument` adds probes to the user's code, `follower` turns them into numbered moments, and `session`
decides at which of those to stop. `stacks`, `variables` and `expressions` read a run that has stopped.
"""
