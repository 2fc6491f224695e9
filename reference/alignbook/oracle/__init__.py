"""The oracle: tell another implementation what it gets wrong.

A `task` is a question that the reference can answer, and the `catalogue` lists the known ways to
answer it differently. `diagnosis` looks there for the way that reproduces the answers of a Python
function (`check`), a `program` or some `files`. `vectors` writes the questions down as JSON.
"""
