"""What counting would earn."""
