"""Which columns hold the names. Where there is a doubt, the answer is only a suggestion."""

import re
from collections import Counter

from games.engine.words import joined
from games.text.names.choice import SURNAME_FIRST, About, Choice, Doubt
from games.text.names.table import Table, in_quotes, role_of, shape_of

YES, NO = {"yes", "y", "true", "present", "✓", "✔"}, {"no", "n", "false", "absent", "✗", "✘"}
ABOUT_COMING = re.compile(r"\b(?:rsvp|com(?:e|ing)\b|attend|going|present|respon)", re.IGNORECASE)


def by_headings(table: Table) -> tuple[Choice, list[Doubt]] | None:
    roles = dict(enumerate(map(role_of, table.headings)))
    roles = {place: role for place, role in roles.items() if role and place in table.columns}
    if not roles or sum(map(bool, table.headings)) == 1 < len(table.columns):
        return None
    columns = _likeliest(table, roles)
    is_side_by_side = len({table.headings[place] for place in columns}) < len(columns)
    rivals = [
        place
        for place in could_be_people(table)
        if place not in columns
        if place in roles
        or place >= len(table.headings)
        or (len(columns) == 1 and _holds_full_names(table, place))
    ]
    choice, first = Choice(columns, table.body, not is_side_by_side), table.title(columns[0])
    if rivals or is_side_by_side:
        cause = f"Both {first} and {table.title([*rivals, columns[-1]][0])} could hold names."
    elif roles[columns[0]] == "other":
        cause = f"The names in {first} may not be the players'."
    else:
        return choice, []
    return choice, [Doubt(About.COLUMNS, cause)]


def by_shape(table: Table) -> tuple[Choice, list[Doubt]]:
    grid, at_stake = table.grid, table.columns if table.grid.is_cut_at_spaces else table.lettered
    if len(at_stake) < 2:
        return Choice(table.lettered, table.body), []
    columns = could_be_people(table)
    rows = [[name for place in at_stake if (name := grid.name(row, place))] for row in table.body]
    widths = Counter(map(len, rows))
    if grid.has_couples or (grid.has_typed_commas and (max(widths) > 2 or widths[2] < widths[1])):
        choice = Choice(columns, table.body, joined=False)
    elif _holds_full_names(table, columns[0]):
        full = tuple(place for place in columns if _holds_full_names(table, place))
        has_commas = all(map(SURNAME_FIRST.fullmatch, table.columns[columns[0]]))
        choice = Choice(full, table.body, joined=len(full) == 1, turned=has_commas)
    elif grid.is_cut_at_spaces and len(set(table.columns[columns[0]])) == 1:
        choice = Choice(tuple(table.columns), table.body)  # "Agent 007" and "Agent 008"
    elif grid.has_typed_commas:
        choice = Choice(columns[:2][::-1], table.body, turned=True)
    else:
        choice = Choice(columns[:2], table.body)
    if len(columns) == 1 and not grid.is_cut_at_spaces:
        return choice, [Doubt(About.COLUMNS, "No heading says which column holds the names.")]
    widest = max(rows, key=len)
    line = " ".join(widest) if grid.is_cut_at_spaces else joined(widest)
    return choice, [Doubt(About.JOINING, f"{in_quotes(line)} could be one person, or more.")]


def could_be_people(table: Table) -> tuple[int, ...]:
    """The lettered columns, less any of marks, of answers or of one class."""
    columns = []
    for place in table.lettered:
        names = table.columns[place]
        words = [name for name in names if name.casefold() not in YES | NO]
        words = [name for name in words if len(name) > 1 or not name.isascii()]
        if len(words) * 2 > len(names) and not (len(names) > 2 and len(set(names)) == 1):
            columns.append(place)
    return tuple(columns) or table.lettered


def yes_and_no(table: Table, choice: Choice) -> int | None:
    """The column of such answers, if there is one and not everybody has said the same yes."""
    for place in sorted(set(range(table.grid.width)) - set(choice.columns)):
        said = [table.grid.cell(row, place).casefold() for row in table.body]
        given = list(filter(None, said))
        is_of_answers = sum(each in YES | NO for each in given) * 2 > len(given)
        is_in_words = place in table.lettered and is_about_coming(table, place)
        if (is_of_answers and not YES.issuperset(said)) or (is_in_words and len(set(said)) > 1):
            return place
    return None


def is_about_coming(table: Table, place: int) -> bool:
    return bool(ABOUT_COMING.search(table.title(place)))


def _likeliest(table: Table, roles: dict[int, str]) -> tuple[int, ...]:
    fullest_first = sorted(roles, key=lambda place: -len(table.columns[place]))
    by_role = {roles[place]: place for place in reversed(fullest_first)}
    for pair in (("first", "last"), ("whole", "last")):
        if by_role.keys() >= set(pair):
            return tuple(by_role[role] for role in pair)
    best = min(fullest_first, key=lambda place: roles[place] == "other")
    return tuple(place for place in roles if table.headings[place] == table.headings[best])


def _holds_full_names(table: Table, place: int) -> bool:
    names = table.columns[place]
    is_varied = len(set(names)) == len(names) > 1
    return is_varied and all(shape_of(name) == (False, True, False) for name in names)
