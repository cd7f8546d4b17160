"""Measures the figures that the docs quote."""
