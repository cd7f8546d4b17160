"""Hosting solo Chain Words."""
