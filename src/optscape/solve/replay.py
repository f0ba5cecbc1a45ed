"""The evaluations of a journal, while a resumed run asks for them again."""

from collections import defaultdict, deque
from collections.abc import Iterable
from dataclasses import replace

from optscape.core.history import Evaluation
from optscape.solve.proposer import Request


class Replay:
    """Answers each request once with what the journal holds for its point. It is true while any are left."""

    def __init__(self, evaluations: Iterable[Evaluation]) -> None:
        self._left: dict[bytes, deque[Evaluation]] = defaultdict(deque)
        for each in evaluations:
            self._left[each.x.tobytes()].append(each)

    def __bool__(self) -> bool:
        return bool(self._left)

    def answer(self, request: Request) -> Evaluation | None:
        """The earliest evaluation that is left at the request's point, if there is one."""
        if not (recorded := self._left.get(key := request.x.tobytes())):
            return None
        if len(recorded) == 1:
            del self._left[key]
        return replace(recorded.popleft(), source=request.source)

    def rest(self) -> list[Evaluation]:
        """End the replay, and give the evaluations that were never asked for."""
        left, self._left = self._left, {}
        return [each for recorded in left.values() for each in recorded]
