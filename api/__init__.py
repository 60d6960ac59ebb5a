"""The server. Its public surface is HTTP, described by openapi.json, and `coeurs.api.models`."""
