"""What operators can ask beyond the released graph: its history, and what guests wrote."""
