"""Imported once by the process that guests are forked from, so that they start at once and share its memory."""

import gc

from attrs import fields

import greenhack_tui.plain.session
import greenhack_tui.ssh.guest
import greenhack_tui.tui.app
import greenhack_tui.tui.driver  # noqa: F401
from greenhack_tui.model.content import Content
from greenhack_tui.packs.loading import installed_content
from greenhack_tui.store import codec

for table in fields(Content):
    getattr(installed_content(), table.name)
list(codec.warm_up())
gc.collect()
gc.freeze()
