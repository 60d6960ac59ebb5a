"""Thin routes: each reads a request, calls the table service and renders the answer."""
