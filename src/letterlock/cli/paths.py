"""The type of a parameter that names a file."""

import click

FILE = click.Path(readable=False, allow_dash=True)
"""It makes Tab complete names. Whatever opens the file reports its faults."""
