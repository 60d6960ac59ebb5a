"""A loopback relay before a real server, which loses or replaces the answers that it is told to."""

import json
import re
import socket
import socketserver
import threading
from contextlib import suppress

LOSE = "lose"
"""The server gets the request, and its answer goes nowhere."""


def reply(status, body=b"", **headers):
    """An answer to give in the server's place. It never sees the request."""
    body = body if isinstance(body, bytes) else json.dumps(body).encode()
    headers |= {"content_length": len(body), "connection": "close"}
    lines = "".join(f"{name.replace('_', '-')}: {value}\r\n" for name, value in headers.items())
    return f"HTTP/1.1 {status} X\r\n{lines}\r\n".encode() + body


class Meddler(socketserver.ThreadingTCPServer):
    """`plan` says what becomes of the next requests: None, LOSE, a reply, or a function of those.

    `seen` lists the method and path of each request.
    """

    daemon_threads = True

    def __init__(self, port):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.target, self.plan, self.seen, self.sockets = port, [], [], []
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        threading.Thread(target=self.serve_forever, args=(0.01,)).start()

    def cut_sockets(self):
        while self.sockets:
            with suppress(OSError):
                self.sockets.pop().shutdown(socket.SHUT_RDWR)

    def __exit__(self, *_):
        self.shutdown()
        self.cut_sockets()
        self.server_close()


class _Relay(socketserver.StreamRequestHandler):
    def handle(self):
        head = b"".join(iter(lambda: self.rfile.readline().lstrip(b"\r\n"), b""))
        length = re.search(rb"(?i)content-length: (\d+)", head)
        body = self.rfile.read(int(length[1])) if length else b""
        self.server.seen.append(head.decode().partition(" HTTP/")[0].replace("/api/v1", ""))
        fate = self.server.plan.pop(0) if self.server.plan else None
        fate = fate() if callable(fate) else fate
        with suppress(OSError):
            if isinstance(fate, bytes):
                self.wfile.write(fate)
            else:
                self._forward(head, body, lose=fate is LOSE)

    def _forward(self, head, body, lose):
        with socket.create_connection(("127.0.0.1", self.server.target)) as server:
            if b"websocket" in head:
                self.server.sockets.append(self.request)
                server.sendall(head + b"\r\n")
                threading.Thread(target=_copy, args=(self.request, server), daemon=True).start()
            else:
                server.sendall(head + b"connection: close\r\n\r\n" + body)
            if lose:
                server.recv(1)
            else:
                _copy(server, self.request)


def _copy(source, sink):
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
        sink.shutdown(socket.SHUT_WR)
