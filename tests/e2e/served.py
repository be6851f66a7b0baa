"""Starts `ndhex serve` on loopback, and speaks to it as its pages do."""
import http.client
import json
import signal
import subprocess
import tempfile
from urllib.parse import urlsplit

PATIENCE = 60


def connect(link):
    return http.client.HTTPConnection(urlsplit(link).netloc, timeout=PATIENCE)


def request(link, path="", body=None, method=None, **headers):
    """Returns the status, the text and the headers."""
    if body is not None:
        headers.setdefault("Content-Type", "application/json")
    connection = connect(link)
    try:
        connection.request(method or ("GET" if body is None else "POST"),
                           urlsplit(link).path + path, body, headers)
        answer = connection.getresponse()
        return answer.status, answer.read().decode(), answer.headers
    finally:
        connection.close()


class Page:
    """Follows a link's events."""

    def __init__(self, link):
        self.link = link
        self.connection = connect(link)
        self.connection.request("GET", urlsplit(link).path + "/events")
        self.stream = self.connection.getresponse()
        assert self.stream.status == 200, self.stream.read()
        self.events = {}
        self.positions = []
        self.read_table()

    def read_table(self):
        beats = 0
        while True:
            name, data, _ = (self.stream.readline().decode().partition(": ")[2] for _ in range(3))
            assert name, "the stream ended"
            name, data = name.strip(), json.loads(data)
            self.events[name] = data
            beats += name == "beat"
            assert beats < PATIENCE / 2, "nothing happens"
            if name == "position":
                self.positions[data["index"]:] = [data]
            elif name == "table":
                del self.positions[data["positions"]:]
                self.table = data
                self.position = self.positions[-1] if self.positions else None
                return

    def until(self, condition):
        while not condition(self):
            self.read_table()
        return self

    def player(self):
        return self.table["seats"][self.table["you"]]["player"]

    def at(self, moves):
        return self.until(lambda page: page.position["moves"] == moves)

    def act(self, action, status=200, **fields):
        """Returns the answer, or the reason for a refusal."""
        body = {"action": action, "version": self.table.get("version", 0), **fields}
        code, text, _ = request(self.link, "/act", json.dumps(body))
        assert code == status, text
        return json.loads(text) if code == 200 else text

    def close(self):
        self.stream.close()
        self.connection.close()


class Server:
    def __init__(self, program, *args):
        self.messages = tempfile.TemporaryFile("w+")
        self.process = subprocess.Popen([program, "serve", "--json", *map(str, args)], text=True,
                                        stdout=subprocess.PIPE, stderr=self.messages)
        line = self.process.stdout.readline()
        assert line, self.stop()
        answer = json.loads(line)
        self.links, self.watch, self.host = answer["links"], answer["watch"], answer["host"]

    def stop(self, how=signal.SIGINT):
        """Returns what it wrote to standard error."""
        self.process.send_signal(how)
        self.process.wait(PATIENCE)
        self.process.stdout.close()
        self.messages.seek(0)
        return self.messages.read()


def servers(program):
    """The body of a fixture that starts servers, and checks that each ends cleanly."""
    started = []

    def start(*args):
        started.append(Server(program, *args))
        return started[-1]

    yield start
    running = [server for server in started if server.process.returncode is None]
    for server, messages in [(server, server.stop()) for server in running]:
        assert server.process.returncode == 130 and "Sanitizer" not in messages, messages
