"""Telling the table: a move's messages, buttons and pings, the tracker, and tidying them later."""
