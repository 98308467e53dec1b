"""Imported once by the process that guests are forked from, so that they start at once and share its memory."""

import gc

import greenhack_tui.plain.session
import greenhack_tui.ssh.guest
import greenhack_tui.tui.app
import greenhack_tui.tui.driver  # noqa: F401
from greenhack_tui.packs.loading import installed_content

installed_content()
gc.collect()
gc.freeze()
