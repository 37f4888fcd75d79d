"""The service's OpenAPI description."""

from importlib.metadata import version
from typing import Any

import msgspec

from catscout.service.bodies import MAX_BODY_BYTES
from catscout.service.messages import BatchRequest, Error, Health, PageAnswer, PageError, PageRequest

type Json = dict[str, Any]

_REFERENCE = "#/components/schemas/{name}"
_REFUSALS = {
    "400": "The body is not JSON, or the service does not answer to this host name.",
    "403": "The request comes from a web page that may not use the service.",
    "404": "The wiki has no such page.",
    "408": "The body came too slowly.",
    "413": f"The body is larger than {MAX_BODY_BYTES // 2**20} MiB.",
    "422": "The JSON is not as described here.",
    "503": "The service is busy, or the wiki does not answer. Retry-After says when to try again.",
}


def describe_service(has_wiki: bool) -> Json:
    types = [PageRequest, BatchRequest, PageAnswer, PageError, Health, Error]
    _, schemas = msgspec.json.schema_components(types, ref_template=_REFERENCE)
    if not has_wiki:
        page = schemas["PageRequest"]
        page["required"].append("text")
        page["properties"]["text"] = page["properties"]["text"]["anyOf"][0]
    entries = {"type": "array", "items": {"anyOf": [_named(PageAnswer), _named(PageError)]}}
    batch_answer = {"type": "object", "properties": {"pages": entries}, "required": ["pages"]}
    health = {"summary": "Say that the service is up", "responses": {"200": _json("It is up.", _named(Health))}}
    return {
        "openapi": "3.1.0",
        "info": {"title": "catscout", "description": "Suggests categories for pages.", "version": version("catscout")},
        "paths": {
            "/suggest": _post("Suggest categories for a page", PageRequest, _named(PageAnswer)),
            "/suggest-batch": _post("Suggest categories for several pages, in order", BatchRequest, batch_answer),
            "/health": {"get": health},
        },
        "components": {"schemas": schemas},
    }


def _post(summary: str, request: type, answer: Json) -> Json:
    refusals = {status: _json(meaning, _named(Error)) for status, meaning in _REFUSALS.items()}
    return {
        "post": {
            "summary": summary,
            "requestBody": _json("JSON in UTF-8.", _named(request)) | {"required": True},
            "responses": {"200": _json("The best candidates, best first.", answer), **refusals},
        }
    }


def _json(description: str, schema: Json) -> Json:
    return {"description": description, "content": {"application/json": {"schema": schema}}}


def _named(kind: type) -> Json:
    return {"$ref": _REFERENCE.format(name=kind.__name__)}
