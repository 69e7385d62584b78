"""What the store holds, put into words for every front end."""
