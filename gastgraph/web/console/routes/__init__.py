"""The API under /console/api. Each module has a `router`."""
