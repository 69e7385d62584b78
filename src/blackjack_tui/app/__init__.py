"""This package is what a front end may ask for, so that no front end sees the database."""
