"""The engines: one for a single sum, one for every other puzzle, and a lattice that races them on sums."""

from letterlock.kernels import require_compiled

require_compiled(__path__)
