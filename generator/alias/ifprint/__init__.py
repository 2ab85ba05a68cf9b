"""`import ifprint` gives the API of `generator`, under the name of the distribution."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from generator import *  # noqa: F403
else:
    import generator

    __all__ = generator.__all__

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(generator, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
