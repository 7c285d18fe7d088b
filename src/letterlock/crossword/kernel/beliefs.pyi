# Called from other kernels only: see beliefs.pxd.
