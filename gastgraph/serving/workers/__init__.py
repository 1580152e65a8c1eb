"""Runs the server's turns side by side: in threads, and on Linux in worker processes that share one release.

    server ── origin ── template of a release ── workers

Only a process with one thread can be forked safely, and the server has many. So the origin is set aside at the start,
and a fork of it opens each release. Every process has one channel, to the server, and ends when that closes.
"""
