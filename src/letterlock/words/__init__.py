"""Word lists, and how text divides into letters."""

from letterlock.kernels import require_compiled

require_compiled(__path__)
