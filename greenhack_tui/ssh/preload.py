"""Imported once by the process that guests are forked from, so that they start at once and share its memory."""

import gc

from greenhack_tui.content_packs import loading
from greenhack_tui.store import codec

list(loading.warm_up())
list(codec.warm_up())
# A table's players read the events that its writer sends them.
list(codec.warm_up(to_read=True))
gc.collect()
gc.freeze()
