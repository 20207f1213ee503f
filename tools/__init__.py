"""Maintainers' scripts, each run as `python -m tools.NAME`, and the package's build hook."""
