class PrintingError(Exception):
    """A PDF could not be made. The message is for whoever asked for it."""


class NoPangoError(PrintingError):
    def __str__(self) -> str:
        return "Making PDFs needs the Pango library, which is not installed on this computer."


class BusyError(PrintingError):
    pass


class TooLongError(PrintingError):
    pass


class UnprintableNamesError(PrintingError):
    pass


class AbandonedError(PrintingError):
    pass
