"""Stand-ins for the publishers' servers, each on a port of 127.0.0.1."""

import re
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote


@dataclass
class Answer:
    body: bytes | str = b""
    status: int = 200
    headers: dict = field(default_factory=dict)
    sent_bytes: int | None = None
    is_left_hanging: bool = False
    delay_s: float = 0


SILENCE = Answer(status=0)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        publishers, address = self.server.publishers, self.server.host + unquote(self.path)
        publishers.requests.append(address)
        answer = publishers.answer_to(address)
        if answer is SILENCE:
            self.rfile.read()
            return
        time.sleep(answer.delay_s)
        if self.headers.get("If-None-Match", "none") == answer.headers.get("ETag"):
            answer = Answer(status=304)
        body = answer.body if isinstance(answer.body, bytes) else answer.body.encode()
        publishers.statuses.append(answer.status)
        self.send_response(answer.status)
        for name, value in (answer.headers | {"Content-Length": len(body)}).items():
            self.send_header(name, value)
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(body[: answer.sent_bytes])
            publishers.has_sent.set()
            if answer.is_left_hanging:
                self.rfile.read()

    def log_message(self, *_):
        pass


class Publishers:
    """`answers` maps a pattern of addresses to a body, an Answer, or Answers to give in turn.

    The pattern that was added last wins. An address that fits none gets a 404.
    """

    def __init__(self):
        self.answers, self.requests, self.statuses = {}, [], []
        self.has_sent = threading.Event()
        self._servers = {}

    def local(self, text):
        """The text, with every address in it turned to its host's stand-in."""
        return re.sub(r"https?://([\w.-]+)", lambda found: self._address_of(found[1]), text)

    def answer_to(self, address):
        for pattern, answer in reversed(self.answers.items()):
            if re.search(pattern, address):
                if isinstance(answer, list):
                    return answer.pop(0) if len(answer) > 1 else answer[0]
                return answer if isinstance(answer, Answer) else Answer(answer)
        return Answer(status=404)

    def asked(self, pattern):
        return sum(bool(re.search(pattern, address)) for address in self.requests)

    def reset(self):
        self.answers, self.requests, self.statuses = {}, [], []

    def close(self):
        for server in self._servers.values():
            server.shutdown()
            server.server_close()

    def _address_of(self, host):
        if host not in self._servers:
            server = self._servers[host] = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
            server.publishers, server.host = self, host
            threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        return f"http://127.0.0.1:{self._servers[host].server_port}"
