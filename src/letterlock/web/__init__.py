"""The local page: a server that keeps nothing, and the static files that it serves."""
