"""The compiled crossword engine. docs/crossword-engine.md tells how its parts fit together."""

from letterlock.kernels import require_compiled

require_compiled(__path__)
