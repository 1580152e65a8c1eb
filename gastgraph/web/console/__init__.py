"""The console: where curators and operators see and manage a destination without a terminal."""
