"""Clients for the benchmarks of a service on this machine."""

import json
from http.client import HTTPConnection
from itertools import islice
from urllib.parse import urlencode

from catscout.pages.dump import Dump
from catscout.pages.page import MAIN


def articles(dump, count):
    pages = (page for page in Dump(dump) if page.namespace == MAIN and page.redirect is None)
    return [(page.title, page.text) for page in islice(pages, count)]


class Client:
    """Keeps its connection, as a browser or a proxy does."""

    def __init__(self, port):
        self._connection = HTTPConnection("127.0.0.1", port, timeout=120)

    def post_json(self, path, value):
        return self._post(path, json.dumps(value), "application/json")

    def post_form(self, path, fields):
        return self._post(path, urlencode(fields), "application/x-www-form-urlencoded")

    def _post(self, path, body, kind):
        self._connection.request("POST", path, body.encode(), {"Content-Type": kind})
        response = self._connection.getresponse()
        answer = response.read()
        if response.status != 200:
            raise RuntimeError(f"{path} answered with {response.status}: {answer[:200]}")
        return json.loads(answer)
