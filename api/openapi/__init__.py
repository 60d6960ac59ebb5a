"""The API's description: what FastAPI gathers from the routes, completed and tidied."""
