"""The oracle: tell another implementation what it gets wrong.

A `task` is a question that the reference can answer, and a `variation` is a known way to answer it
differently. The `catalogue` lists the tasks, and `vectors` writes their cases down as JSON.

`check` judges a Python function, and `program` any program. They put questions to it (`asking`)
and look for variations that give the same answers (`matching`, `explain`). If it is wrong, `fault`
reports it with a small `example` and, where no mistake can be named, with `clues` such
as broken `laws`.

The checks in `files` have only one output to go by, and search with `diagnosis`.
"""
