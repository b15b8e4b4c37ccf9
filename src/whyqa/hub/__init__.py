"""Saved folders: loading, registering, publishing and migrating them."""
