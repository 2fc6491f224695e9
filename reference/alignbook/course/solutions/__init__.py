"""The model solutions. Stubs, broken programs and answer keys are all cut from these functions.

They import from the reference name by name, so that `excerpt` can follow them.
"""
