"""The texts of the exercises: one module for each problem set."""
