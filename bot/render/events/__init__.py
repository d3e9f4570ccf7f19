"""Words for the events that the rules report, with a file for each subject."""
