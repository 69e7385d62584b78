"""This package lets guests connect over SSH. No other package uses the network."""
