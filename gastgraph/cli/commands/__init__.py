"""One module per command. Each defines `command` and imports its heavy parts only when it runs."""
