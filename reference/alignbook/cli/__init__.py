"""The command line: argument parsing and printing, one module for each command."""
