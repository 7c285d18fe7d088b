"""The compiled crossword engine. docs/crossword-engine.md tells how its parts fit together."""
