"""Cryptarithms: solving them and making them."""

from letterlock.kernels import require_compiled

require_compiled(__path__)
