"""Python source reduced to what it computes.

The normal form of a statement leaves out comments, formatting, docstrings, annotations that nothing reads,
messages and progress bars. It is written here rather than by `ast.dump`, whose text differs between
versions of Python.
"""

import ast
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal, Self

# These decorators neither read annotations nor register what they decorate.
_PLAIN_DECORATORS = re.compile(
    r"(static|class|abstract)method|(cached_)?property|setter|(lru_)?cache|contextmanager|overload|override"
    r"|kernel|n?jit|no_grad|inference_mode|(field|model)_validator|dataclass"
)
_LOG_LEVELS = "debug|info|warning|error|exception|critical"
_MESSAGE_CALLS = re.compile(rf"(?i)print|(warnings\.)?warn|(self\.)?_?log(ger|ging)?\.({_LOG_LEVELS})")
_PURE_CALLS = {"len", "str", "repr", "round", "int", "float", "type", "format", "min", "max", "mean", "std"}
_PROGRESS_BARS = r"optscape\.core\.progress\.progress|tqdm(\.\w+)?\.tqdm"
_ANNOTATION_MODULES = ("typing.", "collections.abc.", "__future__.")
_IGNORED_FIELDS = {"ctx", "kind", "type_comment", "type_params", "simple"}


@dataclass(eq=False)
class Statement:
    """A statement at the top level of a module. An import of several names counts as one for each."""

    #: The normal form. It is empty if the statement computes nothing.
    text: str = ""
    #: The name that the statement defines, assigns or imports, if there is exactly one.
    name: str | None = None
    #: An effect always matters, a definition if any code uses it, and an import if this module does.
    #: An import or a constant that its own module never uses is there for others, and so is an effect.
    role: Literal["effect", "definition", "import"] = "effect"
    #: The identifiers and string constants in the normal form, and the modules that it may import.
    #: An f-string also counts as a pattern, with `*` for each of its values.
    identifiers: set[str] = field(default_factory=set)
    strings: set[str] = field(default_factory=set)
    imports: list[str] = field(default_factory=list)
    #: Its module's names for progress bars.
    progress_bars: Collection[str] = ()

    def read(self, node: ast.stmt, mentioned: Collection[str]) -> Self:
        """Fill in the fields. `mentioned` has each name that the module uses, even in what is left out."""
        self.text = self._write(node)
        match node:
            case ast.FunctionDef(name) | ast.ClassDef(name):
                self.name, self.role = name, "definition" if _is_plain(node) else "effect"
            case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
                is_constant = name in mentioned and "Call(" not in self.text
                self.name, self.role = name, "definition" if is_constant else "effect"
        return self

    def _write(self, node: Any, annotated: bool = False) -> str:
        """The normal form of a node. It is `annotated` if something may read the annotations within it."""
        match node:
            case str(name) | ast.Name(name):
                self.identifiers.add(name)
                return name
            case list():
                return ",".join([text for part in node if (text := self._write(part, annotated))])
            case ast.Constant(value) | ast.MatchSingleton(value) | (int() | None as value):
                self.strings.update([value] if isinstance(value, str) else ())
                return f"<{value!a}>"
            case ast.Pass() | ast.Expr(ast.Constant()):
                return ""
            case ast.Assign(_, ast.Call(ast.Attribute(_, "getLogger"))):
                return ""
            case ast.Expr(ast.Call(_, args, keywords) as call) if _is_message(call):
                return self._effects([*args, *keywords])
            case ast.Call(func, [iterable, *_]) if _dotted(func) in self.progress_bars:
                return self._write(iterable)
            case ast.If(test, _, orelse) if _is_skipped(test):
                return self._write(orelse, annotated)
            case ast.If(test, body, orelse):
                branches = f"{self._write(body, annotated)}|{self._write(orelse, annotated)}"
                return f"If({self._write(test)})[{branches}]" if branches != "|" else self._effects([test])
            case ast.Import() | ast.ImportFrom():
                self.imports += (origins := _bindings(node)).values()
                return ",".join(f"import {name}={origins[name]}" for name in sorted(origins))
            case ast.arg(name) if not annotated:
                return name
            case ast.AnnAssign(target, _, assigned) if not annotated:
                return self._write(ast.Assign([target], assigned)) if assigned else ""
            # The remaining cases only prepare the node.
            case ast.FunctionDef():
                annotated = not _is_plain(node)
                node.returns = node.returns if annotated else None
            case ast.ClassDef():
                # A base class or a decorator may read the annotations, as pydantic and dataclasses do.
                annotated = bool(node.bases or node.decorator_list or node.keywords)
            case ast.JoinedStr(parts):
                # Some versions of Python put empty strings between the parts.
                node.values = [part for part in parts if getattr(part, "value", None) != ""]
                pattern = "".join(str(part.value) if type(part) is ast.Constant else "*" for part in parts)
                self.strings.add(pattern)
            case ast.Raise(ast.Call() as error):
                error.args = [part for part in error.args if not _is_text(part)]
            case ast.Assert():
                node.msg = None
        # Empty fields are left out, so that those which a later Python adds change nothing.
        text = ""
        for name in node._fields:
            value = name not in _IGNORED_FIELDS and getattr(node, name, None)
            if value and (part := self._write(value, annotated)):
                text += f"{name}[{part}]"
        return f"{type(node).__name__}({text})"

    def _effects(self, message: list[ast.AST]) -> str:
        """Of a message, only the calls that may have an effect remain, such as a draw of a random number."""
        return self._write([node for part in message for node in ast.walk(part) if _may_have_effect(node)])


@cache
def parse(source: bytes) -> list[Statement]:
    """The statements of a module in normal form, with the imports first and sorted.

    Source that cannot be parsed, such as a compiled module, stands for its bytes.
    """
    try:
        tree = ast.parse(source)
        top = [n for n in tree.body if isinstance(n, ast.Import | ast.ImportFrom) and n.names[0].name != "*"]
        origins = {name: origin for node in top for name, origin in _bindings(node).items()}
        bars = {name for name in origins if re.fullmatch(_PROGRESS_BARS, origins[name])}
        mentioned = {n.id for n in ast.walk(tree) if type(n) is ast.Name and type(n.ctx) is ast.Load}
        others = [Statement(progress_bars=bars).read(n, mentioned) for n in tree.body if n not in top]
    except (SyntaxError, ValueError, RecursionError):
        return [Statement(source.hex())]
    imports = []
    for name, origin in sorted(origins.items()):
        bound = name.partition(".")[0]
        role: Any = "import" if bound in mentioned or origin.startswith(_ANNOTATION_MODULES) else "effect"
        imports.append(Statement(f"{name}={origin}", bound, role, {origin.split(".")[-1]}, imports=[origin]))
    return imports + others


def reachable(statements: list[Statement], start: Iterable[Statement]) -> list[Statement]:
    """The statements in `start`, and all that they refer to by name, directly or through others."""
    by_name: dict[str | None, list[Statement]] = {}
    for statement in statements:
        by_name.setdefault(statement.name, []).append(statement)
    found, pending = set(), list(start)
    while pending:
        found.add(statement := pending.pop())
        for name in (statement.identifiers | statement.strings) & by_name.keys():
            pending += by_name.pop(name)
    return [statement for statement in statements if statement in found and statement.text]


def effective(statements: list[Statement], entries: Collection[str]) -> list[Statement]:
    """The statements that matter to a caller who uses only the names in `entries`, or all if it is empty."""
    roles = ("effect",) if entries else ("effect", "definition")
    return reachable(statements, (s for s in statements if s.role in roles or s.name in entries))


def _bindings(node: ast.Import | ast.ImportFrom) -> dict[str, str]:
    """The full name behind each name that an import binds. A relative one starts with dots."""
    parent = ""
    if isinstance(node, ast.ImportFrom):
        parent = "." * node.level + (f"{node.module}." if node.module else "")
    return {alias.asname or alias.name: parent + alias.name for alias in node.names}


def _dotted(node: ast.AST) -> str:
    if isinstance(node, ast.Attribute):
        return f"{_dotted(node.value)}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else "?"


def _last_name(node: ast.AST) -> str:
    return _dotted(node.func if isinstance(node, ast.Call) else node).rpartition(".")[2]


def _is_plain(node: ast.FunctionDef | ast.ClassDef) -> bool:
    return all(_PLAIN_DECORATORS.fullmatch(_last_name(decorator)) for decorator in node.decorator_list)


def _is_skipped(test: ast.expr) -> bool:
    """Whether this is the test of a block that does not run when its module is imported."""
    if isinstance(test, ast.Compare) and _dotted(test.left) == "__name__":
        return ast.unparse(test) == "__name__ == '__main__'"
    return _last_name(test) == "TYPE_CHECKING"


def _is_message(call: ast.Call) -> bool:
    """What is printed to a file of the program's own is data, and no message."""
    to_file = any(k.arg == "file" and not _dotted(k.value).startswith("sys.std") for k in call.keywords)
    return bool(_MESSAGE_CALLS.fullmatch(_dotted(call.func))) and not to_file


def _may_have_effect(node: ast.AST) -> bool:
    if isinstance(node, ast.Call):
        return _last_name(node) not in _PURE_CALLS
    return isinstance(node, ast.NamedExpr | ast.Yield | ast.YieldFrom | ast.Await)


def _is_text(node: ast.AST) -> bool:
    if isinstance(node, ast.BinOp):
        return _is_text(node.left) or _is_text(node.right)
    return isinstance(node, ast.JoinedStr) or isinstance(getattr(node, "value", None), str)
