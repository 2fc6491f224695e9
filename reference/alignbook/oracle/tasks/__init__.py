"""The tasks, each with its cases, its valid conventions and its known mistakes."""
