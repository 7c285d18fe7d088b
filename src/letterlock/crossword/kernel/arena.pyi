# Called from other kernels only: see arena.pxd.
