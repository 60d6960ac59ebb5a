"""The schemas: those that no route names, and an example for each."""

from typing import Any

from pydantic import TypeAdapter

from coeurs.api.models.events import Event
from coeurs.api.models.messages import ServerMessage
from coeurs.api.models.problems import Problem
from coeurs.api.models.requests import Hello, Message

Json = dict[str, Any]

_PLACE = "#/components/schemas/"
_UNIONS: dict[str, tuple[Any, str]] = {
    "Event": (Event, "Something that happened in a game, as your seat is told it."),
    "ClientMessage": (Message, "What you may send on the live socket: a `hello`, then the others."),
    "ServerMessage": (ServerMessage, "What the live socket sends."),
}


def reference(name: str) -> Json:
    return {"$ref": _PLACE + name}


def referred(schema: Json, schemas: Json) -> Json:
    return schemas[schema["$ref"].removeprefix(_PLACE)] if "$ref" in schema else schema


def complete_schemas(gathered: Json) -> Json:
    """FastAPI sees neither the socket nor problem documents, and has its own idea of a 422."""
    more: Json = {}
    for model in Problem, Hello:
        more[model.__name__] = _schema_of(model, more)
    for name, (union, description) in _UNIONS.items():
        more[name] = {"description": description, **_schema_of(union, more)}
    more["ClientMessage"]["oneOf"].insert(0, reference("Hello"))
    more["ClientMessage"]["discriminator"]["mapping"]["hello"] = _PLACE + "Hello"
    schemas = {k: v for k, v in sorted((more | gathered).items()) if "ValidationError" not in k}
    for schema in schemas.values():
        schema.pop("title", None)
        for name, field in schema.get("properties", {}).items():
            field.pop("title", None)  # It only repeats the name.
            if name == "type":
                field.setdefault("description", "Which kind this is.")
            if name == "events":
                field.update(items=reference("Event"), description="Oldest first.")
    return schemas


def add_examples(schema: Json, value: Any, schemas: Json) -> None:
    """Offer a value and its parts as examples of the named schemas. Each keeps its first."""
    if value is None:
        return
    if "$ref" in schema:
        schema = referred(schema, schemas)
        schema.setdefault("examples", [value])
    if "discriminator" in schema:
        add_examples({"$ref": schema["discriminator"]["mapping"][value["type"]]}, value, schemas)
    for choice in schema.get("anyOf", ()):
        add_examples(choice, value, schemas)
    for item in value if "items" in schema else ():
        add_examples(schema["items"], item, schemas)
    for name, field in schema.get("properties", {}).items():
        add_examples(field, value.get(name), schemas)


def _schema_of(kind: Any, definitions: Json) -> Json:
    schema = TypeAdapter(kind).json_schema(ref_template=_PLACE + "{model}")
    definitions.update(schema.pop("$defs", {}))
    return schema
