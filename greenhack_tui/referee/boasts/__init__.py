"""Boasts: what can be boasted of (`deeds`), making and settling one (`boasting`), and judging it (`judging`).

Also the feats that one earns: which are drawn (`feat_draw`), and what they do unasked (`reflexes`).
"""
