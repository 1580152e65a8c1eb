"""The console: where curators and operators see and steer a destination without a terminal."""
