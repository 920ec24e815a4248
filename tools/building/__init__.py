"""Builds what people download: the bundles and the web site."""
