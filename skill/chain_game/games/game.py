"""What anyone may know about a game, without knowing which game it is."""

from typing import TYPE_CHECKING, ClassVar


class Game:
    """Each game is a frozen struct, with these as its fields or its properties."""

    __slots__ = ()

    kind: ClassVar[str]
    is_for_one: ClassVar[bool] = False  # so it is kept for its player, whatever else is played

    @property
    def is_sound(self) -> bool:
        """Whether its parts agree, as those of a damaged save may not."""
        return self.turn in self.players

    @property
    def rota(self) -> int | None:
        """How many goes a shared seat has had, if its players take turns and do not confer."""
        return None

    if TYPE_CHECKING:

        @property
        def seed(self) -> int: ...

        @property
        def players(self) -> tuple[str, ...]: ...

        @property
        def turn(self) -> str: ...

        @property
        def winners(self) -> tuple[str, ...]: ...

        @property
        def has_begun(self) -> bool:
            """Whether anything would be lost by setting it up afresh."""

        @property
        def is_over(self) -> bool: ...
