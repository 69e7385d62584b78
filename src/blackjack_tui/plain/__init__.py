"""This is the line-by-line front end, for screen readers, pipes and scripts."""
