"""Where a page stands once its templates have been followed."""

from dataclasses import dataclass

from catscout.pages.kinds import Kind


@dataclass(frozen=True, slots=True)
class Filing:
    written: tuple[str, ...] = ()  # the categories that its own text links it into
    by_template: tuple[str, ...] = ()  # those that only templates add, hidden ones too
    unknown: bool = False  # a template may file it in further categories, which cannot be worked out offline
    kind: Kind | None = None  # None for an article

    @property
    def categories(self) -> tuple[str, ...]:
        return self.written + self.by_template
