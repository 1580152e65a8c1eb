"""Checks that run before SHACL validation: mappings against the shapes, and construct tests on statements."""
