"""The coach turns exact odds into advice, and grades the decisions that were made."""
