"""The school holds the course, the drills, and the path that leads a player through them."""
