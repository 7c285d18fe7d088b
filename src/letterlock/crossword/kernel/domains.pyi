# Called from other kernels only: see domains.pxd.
