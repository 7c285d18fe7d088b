"""The driver: runs any engine lazily, on threads or a cluster. It knows nothing about letters."""
