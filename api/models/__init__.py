"""What travels over the wire. Importing these loads neither FastAPI nor numba."""
