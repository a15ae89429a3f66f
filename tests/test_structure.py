"""Rules for the whole package that import-linter has no contract for."""

import ast
from collections import defaultdict
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).parents[1]


@cache
def modules():
    paths = sorted((ROOT / "halli_qt").rglob("*.py"))
    names = (".".join(path.relative_to(ROOT).with_suffix("").parts) for path in paths)
    return {
        name.removesuffix(".__init__"): ast.parse(path.read_bytes())
        for name, path in zip(names, paths, strict=True)
    }


def imported_by(tree):
    """Also inside functions, and under TYPE_CHECKING."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for name in (f"{node.module}.{alias.name}" for alias in node.names):
                yield name if name in modules() else node.module


def test_no_modules_import_each_other_in_a_circle():
    graph = {name: set(imported_by(tree)) for name, tree in modules().items()}
    order = list(TopologicalSorter(graph).static_order())  # its error names the circle
    assert order.index("halli_qt.paths") < order.index("halli_qt.app")


def test_no_class_name_is_used_twice():
    places = defaultdict(list)
    for name, tree in modules().items():
        for node in tree.body:
            if isinstance(node, ast.ClassDef):
                places[node.name].append(name)
    assert {name: where for name, where in places.items() if len(where) > 1} == {}
