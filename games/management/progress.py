from django.core.management.base import OutputWrapper

WIDTH = 30


def show_progress(output: OutputWrapper, done: int, total: int, things: str) -> None:
    """A bar that redraws itself on a terminal, and a line for each tenth anywhere else."""
    filled = WIDTH * done // total
    line = f"[{'#' * filled:<{WIDTH}}] {done} of {total} {things}"
    starts_a_tenth = 10 * done // total > 10 * (done - 1) // total
    if output.isatty():
        output.write(f"\r{line}", style_func=str, ending="\n" if done == total else "")
    elif starts_a_tenth:
        output.write(line, style_func=str)
    output.flush()
