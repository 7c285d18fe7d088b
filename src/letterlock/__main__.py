"""`python -m letterlock` is the `letterlock` command."""

from letterlock.cli import main

main()
