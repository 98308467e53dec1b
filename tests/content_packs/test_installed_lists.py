"""Installed content is not put through a pack's checks, and a text given for a list would be read letter by letter."""

from collections.abc import Mapping

import attrs

from greenhack_tui.content_packs.loading import installed_content


def split_texts(value, path):
    """Yields the path of each tuple that holds only single characters, three or more."""
    if isinstance(value, tuple) and len(value) > 2 and all(isinstance(each, str) and len(each) == 1 for each in value):
        yield path
    elif isinstance(value, Mapping | tuple):
        for key, each in value.items() if isinstance(value, Mapping) else enumerate(value):
            yield from split_texts(each, f"{path}.{key}")
    elif attrs.has(type(value)):
        for field in attrs.fields(type(value)):
            yield from split_texts(getattr(value, field.name), f"{path}.{field.name}")


def test_no_text_stands_where_a_list_belongs():
    assert list(split_texts({"scene": {"give": tuple("rope")}}, "")) == [".scene.give"]
    assert not list(split_texts(installed_content(), "content"))
