"""These are the screens of the Circuit: the road between stops, a stop, and the ending."""
