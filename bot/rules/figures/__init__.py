"""Who is at the table: joining, leaving, sheets, Benny awards, and a fight's start and end."""
