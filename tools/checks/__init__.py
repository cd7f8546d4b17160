"""Checks that saved games survive: a killed process, and a new release."""
