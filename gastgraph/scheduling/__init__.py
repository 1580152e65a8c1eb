"""Work that runs in child processes: the sources' schedules and the console's jobs."""
