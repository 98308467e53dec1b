"""Imported once by the process that guests are forked from, so that they start at once and share its memory."""

import gc

import greenhack_tui.plain.session
import greenhack_tui.ssh.guest
import greenhack_tui.tui.app  # noqa: F401
from greenhack_tui.content_packs import loading
from greenhack_tui.store import codec

list(loading.warm_up())
list(codec.warm_up())
gc.collect()
gc.freeze()
