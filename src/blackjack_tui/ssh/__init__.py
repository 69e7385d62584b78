"""A connection becomes a viewer, and gets the felt or the plain lines. Only here is asyncssh."""
