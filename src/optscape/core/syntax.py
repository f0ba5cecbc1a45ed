"""Python source reduced to what it computes.

The normal form of a statement leaves out comments, formatting, docstrings, annotations that nothing reads,
messages and progress bars. It is written here rather than by `ast.dump`, whose text differs between
versions of Python.
"""

import ast
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

# These decorators neither read annotations nor register what they decorate.
_PLAIN_DECORATORS = re.compile(
    r"(static|class|abstract)method|(cached_)?property|setter|(lru_)?cache|contextmanager|overload|override"
    r"|kernel|n?jit|no_grad|inference_mode|(field|model)_validator|dataclass"
)
_MESSAGE_CALLS = re.compile(
    r"print|(warnings\.)?warn|(self\.)?_?log(ger|ging)?\.(debug|info|warning|error|exception|critical)",
    re.IGNORECASE,
)
_PURE_CALLS = {"len", "str", "repr", "round", "int", "float", "type", "format", "min", "max", "mean"}
_PROGRESS_BARS = re.compile(r"optscape\.core\.progress\.progress|tqdm(\.\w+)?\.tqdm")
_ANNOTATION_MODULES = ("typing.", "collections.abc.", "__future__.")
_IGNORED_FIELDS = {"ctx", "kind", "type_comment", "type_params", "simple"}


@dataclass(eq=False)
class Statement:
    """A statement at the top level of a module. An import of several names counts as one for each."""

    #: The normal form. It is empty if the statement computes nothing.
    text: str = ""
    #: The name that the statement defines, assigns or imports, if there is exactly one.
    name: str | None = None
    #: Whether it only defines a function or class, and so has no effect unless that is used.
    is_definition: bool = False
    is_import: bool = False
    #: The identifiers and string constants in the normal form, and the modules that it may import.
    identifiers: set[str] = field(default_factory=set)
    strings: set[str] = field(default_factory=set)
    imports: list[str] = field(default_factory=list)
    #: The parts that were left out of the normal form.
    omitted: list[ast.AST] = field(default_factory=list)

    def mentions(self, name: str | None) -> bool:
        """Whether the name occurs anywhere in the statement, its omitted parts included."""
        return name in self.identifiers or name in self._omitted_names

    @cached_property
    def _omitted_names(self) -> set[str]:
        return {node.id for part in self.omitted for node in ast.walk(part) if isinstance(node, ast.Name)}


def parse(source: bytes) -> list[Statement]:
    """The statements of a module in normal form, with the imports first and sorted."""
    writer, imports, others = _Writer(), {}, []
    for node in ast.parse(source).body:
        if isinstance(node, ast.Import | ast.ImportFrom) and node.names[0].name != "*":
            for name, origin in writer.bindings(node).items():
                bound = name.partition(".")[0]
                imports[name] = Statement(f"{name}={origin}", bound, is_import=True, imports=[origin])
        else:
            others.append(writer.statement(node))
    return [imports[name] for name in sorted(imports)] + others


def reachable(statements: Iterable[Statement], start: Iterable[Statement]) -> set[Statement]:
    """The statements in `start`, and all that they refer to by name, directly or through others."""
    by_name: dict[str | None, list[Statement]] = {}
    for statement in statements:
        by_name.setdefault(statement.name, []).append(statement)
    found, pending = set(), list(start)
    while pending:
        found.add(statement := pending.pop())
        for name in (statement.identifiers | statement.strings) & by_name.keys():
            pending += by_name.pop(name)
    return found


def effective(statements: list[Statement], entries: Collection[str]) -> list[Statement]:
    """The statements that matter to a caller who uses only the names in `entries`, or all if it is empty.

    An import is left out if only omitted code uses it. One that nothing uses stays, because other modules
    may take the name from this one.
    """
    start = [s for s in statements if not s.is_import and (not s.is_definition or s.name in entries)]
    kept = reachable(statements, start if entries else (s for s in statements if not s.is_import))
    for unused in [s for s in statements if s.is_import and s not in kept]:
        mentions = (s for s in statements if s.mentions(unused.name))
        if unused.name in entries or not (unused.imports[0].startswith(_ANNOTATION_MODULES) or any(mentions)):
            kept.add(unused)
    return [s for s in statements if s in kept and s.text]


class _Writer:
    """Writes the normal form of one module's statements, in their order."""

    def __init__(self) -> None:
        self._current = Statement()
        self._progress_bars: set[str] = set()
        self._annotations_matter = False

    def statement(self, node: ast.stmt) -> Statement:
        self._current = statement = Statement()
        statement.text = self._write(node)
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                statement.name, statement.is_definition = node.name, _is_plainly_decorated(node)
            case ast.Assign(targets=[ast.Name(name)]) | ast.AnnAssign(target=ast.Name(name)):
                statement.name = name
        return statement

    def bindings(self, node: ast.Import | ast.ImportFrom) -> dict[str, str]:
        """The full name behind each name that an import binds. A relative one starts with dots."""
        parent = ""
        if isinstance(node, ast.ImportFrom):
            parent = "." * node.level + (f"{node.module}." if node.module else "")
        found = {alias.asname or alias.name: parent + alias.name for alias in node.names}
        self._progress_bars.update(name for name in found if _PROGRESS_BARS.fullmatch(found[name]))
        return found

    def _write(self, node: Any) -> str:
        return _METHODS[type(node)](self, node)

    def _write_list(self, nodes: list[Any]) -> str:
        return ",".join([text for node in nodes if (text := _METHODS[type(node)](self, node))])

    def _fields(self, node: ast.AST, *without: str) -> str:
        """Empty fields are left out, so that those which a later Python adds change nothing."""
        text = ""
        for name in node._fields:
            if name in _IGNORED_FIELDS or not (value := getattr(node, name, None)):
                continue
            if part := self._omit(value) if name in without else _METHODS[type(value)](self, value):
                text += f"{name}[{part}]"
        return f"{type(node).__name__}({text})"

    def _omit(self, part: Any) -> str:
        self._current.omitted += part if isinstance(part, list) else [part]
        return ""

    def _within(self, node: ast.AST, annotations_matter: bool, *without: str) -> str:
        outer, self._annotations_matter = self._annotations_matter, annotations_matter
        text = self._fields(node, *without)
        self._annotations_matter = outer
        return text

    def _message(self, parts: Iterable[ast.AST]) -> str:
        """Of a message, only the calls that may have an effect remain, such as a draw of a random number."""
        self._omit(parts := list(parts))
        nodes = (node for part in parts for node in ast.walk(part))
        return self._write([node for node in nodes if _may_have_effect(node)])

    def _write_Name(self, node: ast.Name) -> str:
        self._current.identifiers.add(node.id)
        return node.id

    def _write_Attribute(self, node: ast.Attribute) -> str:
        self._current.identifiers.add(node.attr)
        return f"({self._write(node.value)}).{node.attr}"

    def _write_Constant(self, node: ast.Constant) -> str:
        if isinstance(node.value, str):
            self._current.strings.add(node.value)
        return f"<{node.value!a}>"

    _write_MatchSingleton = _write_Constant

    def _write_JoinedStr(self, node: ast.JoinedStr) -> str:
        # Some versions of Python put empty strings between the parts.
        return f"f({self._write([part for part in node.values if getattr(part, 'value', None) != ''])})"

    def _write_Import(self, node: ast.Import | ast.ImportFrom) -> str:
        bindings = self.bindings(node)
        self._current.imports += bindings.values()
        return ",".join(f"import {name}={bindings[name]}" for name in sorted(bindings))

    _write_ImportFrom = _write_Import

    def _write_FunctionDef(self, node: ast.FunctionDef) -> str:
        self._current.identifiers.update({node.name} & {"__init_subclass__"})
        plain = _is_plainly_decorated(node)
        return self._within(node, not plain, *["returns"] * plain)

    def _write_ClassDef(self, node: ast.ClassDef) -> str:
        self._current.identifiers.update(keyword.arg or "" for keyword in node.keywords)
        # A base class or a decorator may read the annotations, as pydantic and dataclasses do.
        return self._within(node, bool(node.bases or node.decorator_list or node.keywords))

    def _write_arg(self, node: ast.arg) -> str:
        return self._fields(node, *["annotation"] * (not self._annotations_matter))

    def _write_AnnAssign(self, node: ast.AnnAssign) -> str:
        if self._annotations_matter:
            return self._fields(node)
        self._omit(node.annotation)
        return self._write(ast.Assign([node.target], node.value)) if node.value else ""

    def _write_Assign(self, node: ast.Assign) -> str:
        is_logger = getattr(getattr(node.value, "func", None), "attr", None) == "getLogger"
        return self._omit(node) if is_logger else self._fields(node)

    def _write_Pass(self, node: ast.Pass) -> str:
        return ""

    def _write_If(self, node: ast.If) -> str:
        match node.test:
            case (
                ast.Name("TYPE_CHECKING")
                | ast.Attribute(attr="TYPE_CHECKING")
                | ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")])
            ):
                return self._omit([node.test, *node.body]) + self._write(node.orelse)
        body, other = self._write(node.body), self._write(node.orelse)
        return (
            f"If({self._write(node.test)})[{body}][{other}]" if body or other else self._message([node.test])
        )

    def _write_Expr(self, node: ast.Expr) -> str:
        match node.value:
            case ast.Constant():
                return ""
            case ast.Call(func, args, keywords) if _MESSAGE_CALLS.fullmatch(_dotted(func)):
                # What is printed to a file of the program's own is data.
                if all(k.arg != "file" or _dotted(k.value).startswith("sys.std") for k in keywords):
                    return self._omit(func) + self._message([*args, *keywords])
        return self._fields(node)

    def _write_Call(self, node: ast.Call) -> str:
        if self._progress_bars and node.args and _dotted(node.func) in self._progress_bars:
            return self._omit([node.func, *node.args[1:], *node.keywords]) + self._write(node.args[0])
        return self._fields(node)

    def _write_Raise(self, node: ast.Raise) -> str:
        if isinstance(node.exc, ast.Call):
            self._omit([part for part in node.exc.args if _is_text(part)])
            node.exc.args = [part for part in node.exc.args if not _is_text(part)]
        return self._fields(node)

    def _write_Assert(self, node: ast.Assert) -> str:
        return self._fields(node, "msg")


# The method for each type of node. Planning writes tens of thousands, so the busiest callers look here.
_METHODS: dict[type, Any] = {
    kind: getattr(_Writer, f"_write_{kind.__name__}", _Writer._fields)
    for kind in (*vars(ast).values(), list)
    if isinstance(kind, type)
} | dict.fromkeys((str, int, type(None)), lambda _, value: str(value))


def _dotted(node: ast.AST) -> str:
    if isinstance(node, ast.Attribute):
        return f"{_dotted(node.value)}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else "?"


def _last_name(node: ast.AST) -> str:
    return _dotted(node.func if isinstance(node, ast.Call) else node).rpartition(".")[2]


def _is_plainly_decorated(node: ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef) -> bool:
    return all(_PLAIN_DECORATORS.fullmatch(_last_name(decorator)) for decorator in node.decorator_list)


def _may_have_effect(node: ast.AST) -> bool:
    if isinstance(node, ast.Call):
        return _last_name(node) not in _PURE_CALLS
    return isinstance(node, ast.NamedExpr | ast.Yield | ast.YieldFrom | ast.Await)


def _is_text(node: ast.AST) -> bool:
    if isinstance(node, ast.BinOp):
        return _is_text(node.left) or _is_text(node.right)
    return isinstance(node, ast.JoinedStr) or isinstance(getattr(node, "value", None), str)
