"""Hosting The Chain Game."""
