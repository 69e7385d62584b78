"""The Circuit is a run of six tournaments on the road to Las Vegas, and it can be lost."""
