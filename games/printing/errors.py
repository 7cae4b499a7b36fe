class PrintingError(Exception):
    """A PDF could not be made. The message is for whoever asked for it."""


class NoPangoError(PrintingError):
    def __str__(self) -> str:
        return "Making PDFs needs the Pango library, which is not installed on this computer."


class BusyError(PrintingError):
    """Too many PDFs are being made already."""


class TooLongError(PrintingError):
    """The document passes the page limit."""


class UnprintableNamesError(PrintingError):
    """Some names have letters that no font can draw."""


class StoppingError(PrintingError):
    def __str__(self) -> str:
        return "Game Night is stopping. Try again once it has been started."


class AbandonedError(PrintingError):
    """Whoever asked for the PDF has gone."""
