"""Running on a network: processes, connections, limits, metrics and the files served."""
