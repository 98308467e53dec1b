"""Content that is put together from tables, for tests."""

from greenhack_tui.model.content import TABLE_TYPES, Content


def tables_of(content):
    return {name: getattr(content, name) for name in TABLE_TYPES}


def with_tables(content, **tables):
    """Returns the content with these tables in place of its own."""
    return Content(**tables_of(content) | tables)
