"""Start, grade and set exercises.

Students need list, start, grade and hint. The other commands are for instructors.

Examples:
  alignbook course start my-work
  alignbook course grade my-work
"""
