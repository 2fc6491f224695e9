"""Check another tool's output for your own corpus.

There is one answer and nobody to ask again, so nothing can be shrunk. The corpus may be large, so
explanations that cannot fit are ruled out cheaply before any is computed.
"""
