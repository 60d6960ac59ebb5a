"""Alembic runs this, on the connection and in the transaction that the server gives it."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
