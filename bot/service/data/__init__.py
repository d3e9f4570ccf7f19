"""A server's or a user's data as a whole: exporting, restoring, validating and forgetting it."""
