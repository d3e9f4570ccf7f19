"""What a table remembers between moves. All of it is stored."""
