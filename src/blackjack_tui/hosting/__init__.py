"""A table that friends join from their own terminals. The network itself is in `ssh`."""
