"""Words for the events that the rules report.

Each folder of the rules has a file of its name, and a large subject one of its own. `attempts`,
`strikes` and `crowds` tell the passages that `render/passages.py` gathers.
"""
