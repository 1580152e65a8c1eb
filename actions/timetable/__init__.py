"""A release's trips as compact arrays, and the search for connections on them."""
