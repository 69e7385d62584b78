"""Friends join a hosted table from their own terminals. The network itself is in `ssh`."""
