"""Players and games in a SQL database."""
