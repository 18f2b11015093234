from lsprotocol import types as lsp

from unsuspend_server.lsp.features import create_server


def test_a_notification_leaves_nothing_behind():
    protocol = create_server().protocol
    protocol.handle_message(lsp.SetTraceNotification(lsp.SetTraceParams(lsp.TraceValue.Verbose)))
    assert protocol.trace == lsp.TraceValue.Verbose
    assert protocol._request_futures == {}
