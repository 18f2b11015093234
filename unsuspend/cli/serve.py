"""`unsuspend serve`."""

import gc

import click


@click.command()
@click.option("--stdio", is_flag=True, expose_value=False, help="Accepted because editors pass it.")
def serve() -> None:
    """Speak the Language Server Protocol on standard input and output."""
    # Importing lsprotocol takes half a second, which no other command should pay.
    from unsuspend_server.lsp.features import create_server

    server = create_server()
    # An edit's garbage then dies young, and the collector never walks the protocol's many classes.
    gc.freeze()
    gc.set_threshold(20_000)
    server.start_io()
