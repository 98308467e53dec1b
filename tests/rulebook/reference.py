"""The Printed entries of the rules reference, and what is wrong with the table of their tests."""

import ast
import re
import tomllib
from collections import Counter
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[2]
REFERENCE = (ROOT / "content/rules.md").read_text(encoding="utf-8")
PROOFS = tomllib.loads((ROOT / "tests/rulebook/proofs.toml").read_text(encoding="utf-8"))


def printed(reference):
    """Each entry's name, which is empty if it has none, and its text. Any bullet that stresses the word is one."""
    entry = r"^\s*[-*] +\*\*Printed\W* (.*?)(?: <!-- ([a-z0-9-]+) -->)?$"
    return [(name, text) for text, name in re.findall(entry, reference, re.MULTILINE)]


@cache
def running_tests(path):
    """Those of a file that pytest collects, and that are not marked to be skipped or to fail."""
    file = ROOT / path
    if not (path.startswith("tests/") and file.match("test_*.py") and file.is_file()):
        return set()
    return {
        node.name
        for node in ast.parse(file.read_text(encoding="utf-8")).body
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
        and node.name.startswith("test_")
        and not any(re.search(r"mark\.(skip|xfail)", ast.unparse(each)) for each in node.decorator_list)
    }


def entry_faults(text, proofs):
    for words, tests in proofs.items():
        if words not in text:
            yield f"does not say {words!r}"
        if not tests:
            yield f"lists no test for {words!r}"
        for test in tests:
            path, _, function = test.partition("::")
            if function not in running_tests(path):
                yield f"names {test}, which does not exist or does not run"
    quoted = {
        at for words in proofs if words in text for at in range(text.index(words), text.index(words) + len(words))
    }
    for part in (*re.finditer(r"[^. ][^.]*", text), *re.finditer(r"\d+", text)):
        if not quoted.intersection(range(*part.span())):
            yield f"has no test for {part[0]!r}"


def faults(reference, proofs):
    entries = printed(reference)
    names = Counter(name for name, _ in entries if name)
    found = [f"{name} names {count} entries" for name, count in names.items() if count > 1]
    found += [f"{name} is in the table, but is no Printed entry" for name in proofs if name not in names]
    for name, text in entries:
        if name:
            found += [f"{name} {fault}" for fault in entry_faults(text, proofs.get(name, {}))]
        else:
            found.append(f"{text!r} has no name")
    return found
