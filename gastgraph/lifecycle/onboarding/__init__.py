"""`gastgraph init`: from files to a destination folder."""
