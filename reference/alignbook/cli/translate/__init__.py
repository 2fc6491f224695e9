"""Train a phrase-based translator, or run one.

Example:
  alignbook translate train train.ar train.en --dev dev.ar dev.en --out ar-en.system
  alignbook translate run ar-en.system test.ar > output.en
"""
