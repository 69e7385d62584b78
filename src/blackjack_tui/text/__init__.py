"""The game's words and timing, shared by both front ends."""
