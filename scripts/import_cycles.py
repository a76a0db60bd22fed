"""Fails if the Rust files of any crate import each other in a circle.

A file imports another if it names one of that file's items, in a `use` or in a path such as
`crate::a::b`, `super::a` or `child::a`. Re-exports are followed to the file that defines the item.
`mod` and `pub use` lines are not imports, and code under `#[cfg(test)]` is ignored.

Usage: python scripts/import_cycles.py [FOLDER...]. The default is crates/ and training/.
"""

import os
import re
import sys
from collections import defaultdict, deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).parent.parent
CRATE_ROOTS = ["build.rs", "src/lib.rs", "src/main.rs"] + [
    f"{folder}/{file}"
    for folder in ["src/bin", "tests", "examples", "benches"]
    for file in ["*.rs", "*/main.rs"]
]
ITEMS = {"const", "enum", "fn", "static", "struct", "trait", "type", "union"}
BRACKETS = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}
# Comments and literals are single tokens, so nothing inside them is taken for code.
TOKEN = re.compile(
    r"""//[^\n]* | /\*.*?\*/
    | [bc]?r(\#*)".*?"\1 | "(?:\\.|[^"\\])*" | '(?:\\.[^']*|[^'\\])'
    | \w+ | :: | \S""",
    re.DOTALL | re.VERBOSE,
)

RustPath = tuple[str, ...]
Graph = dict[Path, set[Path]]


@dataclass(eq=False)
class Module:
    file: Path
    # Where the files of its child modules are.
    folder: Path
    parent: "Module | None" = None
    children: dict[str, "Module"] = field(default_factory=dict)
    # The file that defines each of its items. Only an exported macro's is not the module's own.
    items: dict[str, Path] = field(default_factory=dict)
    # What each `use` and `pub use` brings into scope, by name and by glob.
    imports: dict[str, RustPath] = field(default_factory=dict)
    globs: list[RustPath] = field(default_factory=list)
    # The paths that count as imports.
    references: list[RustPath] = field(default_factory=list)

    def root(self) -> "Module":
        return self.parent.root() if self.parent else self

    def walk(self) -> Iterator["Module"]:
        yield self
        for child in self.children.values():
            yield from child.walk()


def tokenize(file: Path) -> deque[str]:
    tokens = (match[0] for match in TOKEN.finditer(file.read_text(encoding="utf-8")))
    return deque(token for token in tokens if not token.startswith(("//", "/*")))


def take_group(tokens: deque[str]) -> deque[str]:
    """Removes a bracketed group from the front, and returns what is between the brackets."""
    inside: deque[str] = deque()
    depth = BRACKETS[tokens.popleft()]
    while depth := depth + BRACKETS.get(token := tokens.popleft(), 0):
        inside.append(token)
    return inside


def skip_item(tokens: deque[str]) -> None:
    """Removes an item or a statement from the front."""
    while tokens and BRACKETS.get(tokens[0], 0) >= 0:
        token = tokens[0]
        if token in BRACKETS:
            take_group(tokens)
        else:
            tokens.popleft()
        if token in ("{", ";"):
            return


def take_use_tree(tokens: deque[str], path: RustPath = ()) -> Iterator[tuple[str, RustPath]]:
    """Yields each name that a `use` binds, with its path. A glob's name is `*`."""
    name = None
    while tokens and tokens[0] not in (",", ";"):
        if tokens[0] == "{":
            group = take_group(tokens)
            while group:
                yield from take_use_tree(group, path)
            continue
        token = tokens.popleft()
        if token == "::":
            name = None
        elif token == "as":
            name = tokens.popleft()
        elif token == "self" and path:
            name = path[-1]
        else:
            name, path = token, (*path, token)
    if tokens:
        tokens.popleft()
    if name:
        yield name, path


def parse_child(parent: Module, tokens: deque[str], attributes: str) -> None:
    """Parses the module whose name is the next token."""
    name = tokens.popleft()
    file, folder = parent.file, parent.folder / name
    if tokens[0] == "{":
        body = take_group(tokens)
    else:
        if named := re.search(r'\[path="(.*?)"\]', attributes):
            file = (parent.file.parent / named[1]).resolve()
            folder = file.parent
        else:
            file = folder / "mod.rs" if (folder / "mod.rs").exists() else folder.with_suffix(".rs")
        if not file.exists():
            sys.exit(f"{parent.file} declares the module {name}, which does not exist")
        body = tokenize(file)
    parent.children[name] = parse(Module(file, folder, parent), body)


def parse(module: Module, tokens: deque[str]) -> Module:
    depth, is_public, attributes = 0, False, ""
    while tokens:
        token = tokens.popleft()
        following = tokens[0] if tokens else ""
        if token == "#" and following == "[":
            attributes += f"[{''.join(take_group(tokens.copy()))}]"
            if re.search(r"\[cfg\((all\()?test\b", attributes):
                skip_item(tokens)
                attributes = ""
        elif token == "pub":
            is_public = True
        elif token == "use" and following != "<":
            for name, path in take_use_tree(tokens):
                if name == "*":
                    module.globs.append(path[:-1])
                else:
                    module.imports[name] = path
                if not is_public:
                    module.references.append(path)
            is_public, attributes = False, ""
        elif token == "mod":
            parse_child(module, tokens, attributes)
            is_public, attributes = False, ""
        elif token == "macro_rules":
            owner = module.root() if "[macro_export]" in attributes else module
            owner.items[tokens[1]] = module.file
        elif token in ITEMS and depth == 0:
            module.items[following] = module.file
        elif token.isidentifier() and following == "::":
            path = (token,)
            while len(tokens) > 1 and tokens[0] == "::" and tokens[1].isidentifier():
                tokens.popleft()
                path += (tokens.popleft(),)
            module.references.append(path)
        elif token in ("{", "}", ";"):
            depth += BRACKETS.get(token, 0)
            is_public, attributes = False, ""
    return module


def resolve(
    module: Module, path: RustPath, seen: frozenset[tuple[Module, str]] = frozenset()
) -> Module | Path | None:
    """Returns the module that `path` names, or the file that defines its item, if in this crate."""
    if not path:
        return module
    name, rest = path[0], path[1:]
    scopes = {"crate": module.root(), "self": module, "super": module.parent}
    if scope := scopes.get(name):
        return resolve(scope, rest, seen)
    if name == "*":
        return module.file
    # A module may share its name with a function that is re-exported from it.
    if name in module.children and (rest or name not in module.imports):
        return resolve(module.children[name], rest, seen)
    if name in module.items:
        return module.items[name]
    if (module, name) in seen:
        return None
    seen |= {(module, name)}
    if name in module.imports:
        return resolve(module, module.imports[name] + rest, seen)
    for glob in module.globs:
        source = resolve(module, glob, seen)
        if isinstance(source, Module) and (found := resolve(source, path, seen)):
            return found
    return None


def import_graph(root_file: Path) -> Graph:
    graph: Graph = defaultdict(set)
    for module in parse(Module(root_file, root_file.parent), tokenize(root_file)).walk():
        for path in module.references:
            target = resolve(module, path)
            # An item that a macro defines is not found. Its module's file stands in for it.
            if target is None and isinstance(owner := resolve(module, path[:-1]), Module):
                target = None if path[-1] in owner.imports or owner.globs else owner.file
            if isinstance(target, Path) and target != module.file:
                graph[module.file].add(target)
    return dict(graph)


def cycles(graph: Graph) -> Iterator[list[Path]]:
    """Yields the shortest cycle through each file that is on one, without repeats."""
    reported: set[frozenset[Path]] = set()
    for start in sorted(graph):
        routes, reached = deque([[start]]), {start}
        while routes and start not in graph.get(routes[0][-1], ()):
            route = routes.popleft()
            unreached = sorted(graph.get(route[-1], set()) - reached)
            reached.update(unreached)
            routes.extend([*route, file] for file in unreached)
        if routes and frozenset(routes[0]) not in reported:
            reported.add(frozenset(routes[0]))
            yield [*routes[0], start]


def main() -> None:
    folders = [Path(name).resolve() for name in sys.argv[1:]] or [
        ROOT / "crates",
        ROOT / "training",
    ]
    crates = sorted(path.parent for folder in folders for path in folder.glob("*/Cargo.toml"))
    if not crates:
        sys.exit(f"no crates in {', '.join(map(str, folders))}")
    roots = [file for crate in crates for pattern in CRATE_ROOTS for file in crate.glob(pattern)]
    found = [cycle for root in roots for cycle in cycles(import_graph(root))]
    for cycle in found:
        print("import cycle:", " -> ".join(map(os.path.relpath, cycle)), file=sys.stderr)
    sys.exit(bool(found))


if __name__ == "__main__":
    main()
