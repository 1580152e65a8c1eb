"""When a record is open or takes place."""

import re
from collections import defaultdict
from itertools import chain, islice

from kg_pipeline.formats import Ambiguous
from kg_pipeline.formats.booleans import read_boolean
from kg_pipeline.formats.closures import closed_days, hours_within, is_about_days, note_says_shut
from kg_pipeline.formats.dates import date_order, listed_days, month_numbers, read_datetime, split_range
from kg_pipeline.formats.event_status import announced_status, read_status
from kg_pipeline.formats.hours import HALF_OF_DAY, clear_times, read_hours, weekdays_among
from kg_pipeline.formats.markup import plain_text
from kg_pipeline.formats.remarks import has_unread_limit
from kg_pipeline.formats.repeats import read_rule, skipped_days, split_series
from kg_pipeline.formats.schema_org.records import TIMES
from kg_pipeline.formats.vocabulary import any_of, words
from kg_pipeline.mapping.functions.tourism import cancelled_days
from kg_pipeline.onboarding.contents import TIME_DASH, is_date, is_hours, is_time
from kg_pipeline.onboarding.date_columns import days_of, ends_at_midnight, has_rules, period_column
from kg_pipeline.onboarding.declaring import in_words
from kg_pipeline.onboarding.extras import detail_key
from kg_pipeline.onboarding.fields import Field
from kg_pipeline.onboarding.headings import SURE, is_explained
from kg_pipeline.onboarding.vocabulary import compact, tokens
from kg_pipeline.onboarding.worksheet import Worksheet, by_language, some
from kg_pipeline.onboarding.yarrrml import Rule, Statement, all_of, call, embedded, first_of, quoted
from shapes.events import CANCELLED, POSTPONED, RECURRENCE, STATUS
from shapes.hours import DAYS
from shapes.namespaces import local_name

_SPECIFICATION = "openingHoursSpecification"
_MORE_THAN_TIMES = r"[^\W\d]{4}"


def add_dates(sheet: Worksheet) -> None:
    start, end, starts_at, ends_at = map(sheet.one, ("start", "end", "startTime", "endTime"))
    if not start:
        return
    options = _order(start, end, sheet)
    moved = _moved_to(sheet, start, options) if not end else ""
    _add_status(sheet, moved)
    if sheet.dataset.is_schema_org:
        sheet.state((RECURRENCE,), f"$({TIMES}.recurrence)")
    first, last = days_of(start, sheet, options), days_of(end, sheet, options) if end else ""
    first = call("coalesce", moved, first) if moved else first
    if end and _has_spans(end):
        last = call("coalesce", call("lastDay", last), last)
    if _has_spans(start) or has_rules(start):
        first, last, end = call("firstDay", first), last or call("lastDay", first), end or start
    if any(split_range(text)[1] for text in start.counts if not split_series(text)):
        sheet.unsure.append(
            f"Some cells of {start.label} hold several days. Such an event runs from the first to the last, "
            "and its note on hours quotes them."
        )
    since, until = [_clear_times(starts_at) or starts_at.expression] if starts_at else [], ""
    if starts_at and any(re.search(TIME_DASH, text) for text in starts_at.counts):  # 20:00 - 23:00
        until = call("extract", since[0], quoted(f"{TIME_DASH}(.+)"))
        since = [call("replacePattern", since[0], quoted(f"{TIME_DASH}.*"))]
    if starts_at and (unclear := _unclear_times(starts_at)):
        sheet.unsure.append(f"These times are not clear, so they are only quoted: {some(unclear)}.")
    until = ends_at.expression if ends_at else until
    begins, value = call("moment", first, *since, *options), ""
    sheet.add("start", begins, start, starts_at)
    if until:
        value = call("if", call("present", until), call("moment", first, until, *since, *options))
        if last:
            one_day = call("or", call("absent", last), call("equal", first, last))
            value = call("coalesce", call("if", one_day, value), call("moment", last, until, *options))
        sheet.add("end", value, end, ends_at)
    elif last:
        closes = end and ends_at_midnight(start, end)
        value = call("closingMoment", last, first, *options) if closes else call("moment", last, *options)
        sheet.add("end", value, end)
    _add_series(sheet, start, [begins, *[f"end = {value}"] * bool(value), *options])


def _has_12_hours(times: Field) -> bool:
    shows_24_hours = rf"(?i)(?<![\d:.])(?:0\d|1[3-9]|2\d)(?!\d)|{any_of('clock')}"
    return any(map(HALF_OF_DAY.search, times.counts)) or not any(re.search(shows_24_hours, it) for it in times.counts)


def _unclear_times(times: Field) -> list[str]:
    has_12_hours = _has_12_hours(times)
    return [text for text in times.counts if not clear_times(text, has_12_hours=has_12_hours)]


def _clear_times(times: Field) -> str:
    """Empty where the cells can be read as they stand."""
    if _has_12_hours(times):
        return call("timeRange", times.expression, "clock = 12")
    return call("timeRange", times.expression) if _unclear_times(times) else ""


def _add_series(sheet: Worksheet, start: Field, arguments: list[str]) -> None:
    repeats = sheet.one("repeats")
    # Beside a column of ends, each listed day begins a run of days.
    is_listed = not sheet.one("end") and any(map(listed_days, start.counts))
    given = [f"days = {start.expression}"] if is_listed else []
    if is_listed:
        sheet.unsure.append(f"Where {start.label} lists whole dates, the event takes place on these alone.")
    if repeats:
        given.append(f"rule = {call('repeatRule', repeats.expression)}")
        sheet.use("recurrence", repeats)
        if unread := [text for text in repeats.counts if not read_rule(text)]:
            sheet.unsure.append(f"Events whose {repeats.label} is not understood are left out: {some(unread)}.")
    elif has_rules(start):
        given.append(f"rule = {call('seriesRule', start.expression)}")
    if not is_listed and (period := period_column(sheet)):
        given.append(f"days = {period.expression}")
    given += [f"skip = {it.expression}" for it in sheet.every("closed") if it.share(skipped_days)]
    calling_off = (it for it in (*sheet.every("status"), *sheet.notes()) if any(map(cancelled_days, it.counts)))
    given += [f"skip = {call('cancelledDays', it.expression)}" for it in calling_off]
    if given:
        sheet.state((RECURRENCE,), call("recurrence", *arguments, *given))


def cancelling_columns(sheet: Worksheet) -> list[Field]:
    """Those that say yes or no to "cancelled" or "postponed". Such events are kept, so that the bot can say so."""
    return [it for it in sheet.fields if sheet.one("start") and _heading_status(it) and it.share(_is_flag) > 0.5]


def _is_flag(text: str) -> bool:
    return read_boolean(text) is not None


def _heading_status(field: Field) -> str | None:
    heading = in_words(" ".join(field.variants[0].column.path[-1:])).split()
    return next((it for it in map(read_status, heading[-1:]) if it in (CANCELLED, POSTPONED)), None)


def _moved_to(sheet: Worksheet, start: Field, options: list[str]) -> str:
    """The new day of a one-day event whose status names it."""
    status = sheet.one("status")
    if not status or not any(re.search(rf"(?i){any_of('postponed')}.*\d", text) for text in status.counts):
        return ""
    sheet.unsure.append(f"Where {status.label} names the day to which an event is postponed, it moves to that day.")
    return call("movedTo", status.expression, start.expression, *options)


def _add_status(sheet: Worksheet, moved: str) -> None:
    fields = sheet.every("status")
    values = [f"$({TIMES}.status)"] if sheet.dataset.is_schema_org else [it.expression for it in fields]
    for field in cancelling_columns(sheet):
        is_marked = call("equal", call("boolean", field.expression), "true")
        values.append(call("if", is_marked, quoted(local_name(_heading_status(field) or ""))))
    for value in values:
        sheet.state((STATUS,), call("eventStatus", value))
    if not sheet.dataset.is_schema_org:
        _add_announced_status(sheet, moved)
    sheet.use("status", *(it for it in fields if it.share(read_status)), *cancelling_columns(sheet))


def _add_announced_status(sheet: Worksheet, moved: str) -> None:
    fields = [*sheet.every("name", "status"), *sheet.notes()]
    said = call("announcedStatus", *(field.expression for field in fields))
    sheet.state((STATUS,), call("if", call("absent", moved), said) if moved else said)
    mention = re.compile(any_of("cancelled", "postponed"), re.IGNORECASE)
    for field in fields:
        texts = [text for text in field.counts if mention.search(text)]
        if marked := [text for text in texts if announced_status(text)]:
            sheet.unsure.append(f"By their {field.label}, these count as cancelled or postponed: {some(marked)}.")
        if partly := [text for text in texts if text not in marked and cancelled_days(text)]:
            sheet.unsure.append(f"By their {field.label}, a series skips these days: {some(partly)}.")
        others = [text for text in texts if text not in marked + partly]
        if others and field not in sheet.every("status"):  # An unknown status leaves the event out.
            sheet.unsure.append(f"Despite their {field.label}, these count as taking place: {some(others)}.")


def _has_spans(field: Field) -> bool:
    return any(split_range(text)[1] for text in field.counts)


def _dates_as_written(sheet: Worksheet) -> str | None:
    """Of the events whose days or times cannot be read in full."""
    start, end, times, parts = sheet.one("start"), sheet.one("end"), sheet.one("startTime"), []
    if start and _has_spans(start):
        dates = call("join", *(_labelled(field) for field in (start, end) if field))
        parts.append(call("if", call("present", call("lastDay", start.expression)), dates))
    if start and (period := period_column(sheet)):
        parts.append(_labelled(period))
        sheet.use("hoursNote", period)
    if start and times and (read := _clear_times(times)):
        parts.append(call("if", call("absent", read), _labelled(times)))
    return _joined(parts, None) if parts else None


def _labelled(field: Field) -> str:
    label = " ".join(re.findall(r"[^\W_]+", field.title))
    return f"{label} ({embedded(field.expression)})"


def _order(start: Field, end: Field | None, sheet: Worksheet) -> list[str]:
    """An option for dates such as 03/04/2026, if the two columns together settle it."""
    texts = _days(start, end)
    if not (doubtful := next(filter(_is_ambiguous, texts), None)):
        return []
    if order := date_order(texts) or sheet.date_order:
        return [f"order = {order}"]
    sheet.unsure.append(
        f'No date shows whether "{doubtful}" has its day or its month first, so such events are left out. '
        "Add order = dmy or order = mdy to fn:moment(…)."
    )
    return []


def needs_date_order(sheet: Worksheet) -> bool:
    """Whether only a person can say if the day or the month comes first."""
    texts = _days(start, sheet.one("end")) if (start := sheet.one("start")) else []
    return any(map(_is_ambiguous, texts)) and not date_order(texts)


def _days(start: Field, end: Field | None) -> list[str]:
    return [day for text in (*start.counts, *(end.counts if end else ())) for day in split_range(text) if day]


def _is_ambiguous(text: str) -> bool:
    try:
        read_datetime(text)
    except ValueError as error:
        return isinstance(error, Ambiguous)
    return False


def add_hours(sheet: Worksheet) -> None:
    """What can be read safely becomes opening hours; the rest is quoted as a note."""
    text, closed, days = sheet.one("hours"), sheet.every("closed"), _day_columns(sheet)
    seasons = sheet.every("hoursNote", "status") if sheet.has("hours") else []
    limits = [f"season = {it.expression}" for it in seasons] + [f"closed = {it.expression}" for it in closed]
    notice, is_clear = _notice(sheet)
    limits += [f"season = fn:split({notice}, ';')"] if is_clear else []
    parsed, every_day = "", "daily " if any(it.share(closed_days) < 1 for it in closed) else ""
    if days:
        parsed = call("openingHours", *(f"{day} {embedded(field.expression)}" for day, field in days.items()), *limits)
    elif not text and (pairs := _opening_and_closing(sheet)):
        parsed = call("openingHours", *pairs, *limits)
    elif text and every_day:
        parsed = call("openingHours", every_day + embedded(text.expression), *limits)
    elif text and any(read_hours(list(map(plain_text, cell))) for cell in text.cells.values()):
        parsed = call("openingHours", text.expression, *limits)
    limiting = _limiting_columns(sheet, [*days.values()] or sheet.every("hours"))
    week = parsed
    if is_clear and parsed:
        parsed = call("if", is_clear, parsed)
    if limiting and parsed:
        parsed = "" if any(map(_names_season, limiting)) else call("if", _none_of(limiting), parsed)
    if sheet.has("hours"):
        _add_hours(sheet, _or_always(parsed, sheet), *(days.values() or (text, *closed)))
        sheet.use("hours", *(seasons if parsed else ()))
        _report_withheld(sheet, every_day, seasons, closed)
    if sheet.has("hoursNote"):
        _add_hours_note(sheet, parsed, week, limiting, notice, is_clear)


def _add_hours_note(
    sheet: Worksheet, parsed: str, week: str, limiting: list[Field], notice: str, is_clear: str
) -> None:
    """`week` is the hours as they are read, and `parsed` the same where nothing limits them."""
    text, closed, note, days = sheet.one("hours"), sheet.every("closed"), sheet.one("hoursNote"), _day_columns(sheet)
    labelled = [it for it in limiting if not it.is_key or _names_season(it)]
    text = None if text in days.values() else text
    if unquotable := [it for it in limiting if it not in labelled]:  # Hours are not quoted without their limit.
        is_clear = all_of([it for it in (is_clear, _none_of(unquotable)) if it])
    by_day = [parsed] if days and not sheet.has("hours") else []  # An event has only the note.
    if by_day:
        sheet.use("hoursNote", *days.values())
    dates = _dates_as_written(sheet)
    prose, remarks = by_language([text] if text else []), by_language([note] if note else [])
    for annotation in prose | remarks or ([""] if closed or dates or days or limiting or notice else []):
        parts = [call("text", prose[annotation])] if annotation in prose else []
        if by_day:  # "11:00 - 20:00" does not say that the market is held on Sundays only.
            worded = call("matches", text.expression, quoted(_MORE_THAN_TIMES)) if text and parts else ""
            parts = [first_of([call("if", worded, parts[0]), parsed, parts[0]])] if worded else by_day
        if limiting:  # Only its heading says when a column holds.
            parts = [week] * bool(days) + ([] if text in limiting else parts) + [*map(_labelled, labelled)]
        elif days and not by_day and not parts:
            parts = [*map(_labelled, days.values())]
        parts += map(_labelled, closed)
        if parts and parsed and sheet.has("hours"):
            parts = [call("if", call("absent", parsed), _joined(parts, text))]
        if parts and is_clear:
            parts = [call("if", is_clear, _joined(parts, text))]
        parts += [call("text", remarks[annotation])] if annotation in remarks else []
        parts += [dates] if dates else []
        parts += [notice] if notice else []
        if parts:
            sheet.add("hoursNote", _joined(parts, note), text, *labelled, *closed, note, annotation=annotation)


def _notice(sheet: Worksheet) -> tuple[str, str]:
    """What the notes and the status add to the hours, and the condition under which the hours still hold."""
    if sheet.dataset.is_schema_org:
        return "", ""
    if sheet.one("start"):
        return call("statusNote", *(it.expression for it in sheet.every("status", "remark", "name"))), ""
    if not (remarks := sheet.every("remark")):
        return "", ""
    sheet.use("closures", *remarks)
    for field in remarks:
        if unread := [it for it in field.counts if has_unread_limit(it) and not note_says_shut(it)]:
            sheet.unsure.append(
                f"Where {field.label} may limit the hours in other words, none are given: {some(unread)}."
            )
    notes = [field.expression for field in remarks]
    return call("hoursRemark", *notes), call("not", call("hasUnreadLimit", *notes))


def _limiting_columns(sheet: Worksheet, hours: list[Field]) -> list[Field]:
    """The columns that seem to limit the hours in a way that is not understood, such as "Winter hours"."""
    if not hours or not sheet.has("hours") or sheet.dataset.is_schema_org:
        return []
    taken, free = [*sheet.every(*sheet.matches), *hours], sheet.vocabulary.terms["free"]

    def limits(field: Field) -> bool:
        if field in taken or field.scores.keys() & {"other", "price"} or len(field.variants[0].column.path) != 1:
            return False
        if detail_key(field, sheet.vocabulary) or (len(hours) > 1 and _repeats_week(field, hours)):
            return False
        if field.scores.keys() & {"hours", "closed"} and field.share(is_hours) >= 0.6:
            return True
        if "closed" in field.scores and field.share(skipped_days) >= 0.5:
            return True
        if field.share(lambda text: re.search(r"\d ?[%€$£]", text) or compact(text) in free) >= 0.5:
            return False
        if _names_season(field) and field.share(lambda text: read_hours([f"Mo {text}"])) >= 0.5:
            return True
        return field.share(lambda text: is_about_days(text) and not is_date(text)) >= 0.5

    found = [field for field in sheet.fields if limits(field) or (field in hours and _names_season(field))]
    if found:
        labels = " and ".join(field.label for field in found)
        sheet.unsure.append(
            f"The hours may depend on {labels}, so they are only quoted. "
            'A column of closing days is read if it is called "closed", and one of months if it is called "season".'
        )
    return found


def _repeats_week(field: Field, days: list[Field]) -> bool:
    """Whether a column only says again what those of the days say."""

    def read(text: str) -> str | None:
        return read_hours([f"Mo {text}"])

    same = [
        read_hours([f"{text} 10:00-11:00"]) == "Mo-Su 10:00-11:00"
        or (read(text) and all(read(" ".join(day.cells.get(row, ()))) == read(text) for day in days))
        for row, (text, *_) in islice(field.cells.items(), 300)
    ]
    return sum(map(bool, same)) >= 0.8 * len(same)


def _names_season(field: Field) -> bool:
    heading = tokens(field.title)
    has_months = sum(word in month_numbers() for word in heading) > 1
    return has_months or any(word.startswith(season) for season in map(compact, words("seasons")) for word in heading)


def _none_of(fields: list[Field]) -> str:
    return all_of([call("absent", field.expression) for field in fields])


def _report_withheld(sheet: Worksheet, every_day: str, seasons: list[Field], closed: list[Field]) -> None:
    if not (text := sheet.one("hours")):
        unfit = (it for it in sheet.fields if it.scores.get("hours", 0) >= SURE and it.share(is_hours) < 0.6)
        sheet.unsure += [f"{it.label} is left out, as most of its values do not read as hours." for it in unfit]
        return

    def cells(fields: list[Field], row: int) -> tuple[str, ...]:
        return tuple(cell for field in fields for cell in field.cells.get(row, ()))

    cases = dict.fromkeys((cells([text], row), cells(seasons, row), cells(closed, row)) for row in text.cells)
    unread = [
        "; ".join(chain(lines, *limits))
        for lines, *limits in cases
        if not hours_within([every_day + plain_text(line) for line in lines], *limits)
    ]
    if unread:
        sheet.unsure.append(f"Hours that cannot be read for sure are only quoted: {some(unread)}.")


def _add_hours(sheet: Worksheet, parsed: str, *fields: Field | None) -> None:
    values = [f"$({TIMES}.hours)"] * sheet.dataset.is_schema_org + [parsed] * bool(parsed)
    if values:
        sheet.add("hours", first_of(values), *(fields if parsed else ()))
    if sheet.dataset.is_schema_org:
        sheet.use("hours", *(it for it in sheet.fields if it.variants[0].column.path[:1] == (_SPECIFICATION,)))
    else:
        _add_specification(sheet, parsed)


def _joined(parts: list[str], source: Field | None) -> str:
    return call("join", *parts, "separator = '; '") if len(parts) > 1 or (source and source.repeats) else parts[0]


def _day_columns(sheet: Worksheet) -> dict[str, Field]:
    def day_name(heading: str) -> str:  # "open_mon"
        parts = re.split(r"[_ ]+", heading)
        return " ".join(it for it in parts if "hours" not in sheet.vocabulary.roles.get(compact(it), ()))

    fields = {day_name(name): field for field in sheet.fields for name in field.variants[0].column.path[-1:]}
    found = {day: fields[name] for name, day in weekdays_among(list(fields)).items()}
    timed = sum(field.share(_is_span) > 0.3 for field in found.values())
    return {DAYS[day]: found[day] for day in sorted(found)} if timed >= 3 else {}


def _is_span(text: str) -> bool:
    """Also one such as "9-4", which is only quoted."""
    return bool(read_hours([f"Mo {text}"]) or re.fullmatch(r"\d\d?(?:[:.]\d\d)? ?[-–] ?\d\d?(?:[:.]\d\d)?", text))


def _or_always(parsed: str, sheet: Worksheet) -> str:
    """A column "Open 24/7" holds where no hours are given. A limit that withholds them would be lost."""
    flags = (
        it for it in sheet.fields if "24/7" in it.title and is_explained(it.heading, "hours", sheet.vocabulary, {"247"})
    )
    field = next((it for it in flags if it.share(_is_flag) == 1), None)
    if not field or sheet.every("hours", "closed", "hoursNote", "remark"):
        return parsed
    sheet.use("hours", field)
    return call("if", call("boolean", field.expression), quoted("24/7"), *[parsed] * bool(parsed))


def _opening_and_closing(sheet: Worksheet) -> list[str]:
    """Hours from pairs of columns such as "Open Mon-Fri from" and "Open Mon-Fri until", if all days have one."""
    roles, ends = sheet.vocabulary.roles, defaultdict[str, dict[str, Field]](dict)
    for field in (it for it in sheet.fields if sheet.has("hours") and it.share(is_time) > 0.8):
        *rest, last = field.title.split() or [""]
        days = " ".join(it for it in rest if "hours" not in roles.get(compact(it), ()))
        if hours := read_hours([f"{days} 10:00-11:00"]):
            ends[hours.split()[0]] |= dict.fromkeys(roles.get(compact(last), ()), field)
    pairs = {
        days: (of["startTime"], of["endTime"]) for days, of in ends.items() if {"startTime", "endTime"} <= of.keys()
    }
    if read_hours([f"{days} 10:00-11:00" for days in pairs]) != "Mo-Su 10:00-11:00":
        return []
    sheet.use("hours", *chain(*pairs.values()))
    return [f"{days} {embedded(first.expression)}-{embedded(last.expression)}" for days, (first, last) in pairs.items()]


def _add_specification(sheet: Worksheet, other_hours: str) -> None:
    """schema.org's nested form in other JSON. Each entry gives a line, and the build joins a record's lines."""
    nested = [field for field in sheet.fields if field.variants[0].column.path[-2:-1] == (_SPECIFICATION,)]
    keys = {field.variants[0].column.path[-1]: field for field in nested}
    if not sheet.dataset.iterator.startswith("$") or not {"dayOfWeek", "opens", "closes"} <= keys.keys():
        return
    column = keys["opens"].variants[0].column

    def outer(expression: str) -> str:
        return re.sub(r"\$\((?!fn:)", f"$({'^' * (len(column.path) - 1)}.", expression)

    conditions = [call("absent", f"$({key})") for key in ("validFrom", "validThrough") if key in keys][:1]
    if conditions:
        sheet.unsure.append("Hours and closures for certain dates are left out. They are read if records have a @type.")
    conditions += [call("absent", outer(other_hours))] if other_hours else []
    sheet.others["hours"] = Rule(
        "hours",
        outer(sheet.main.subject),
        [Statement("schema:openingHours", call("openingHours", "$(dayOfWeek) $(opens)-$(closes)"))],
        all_of(conditions),
        f"{sheet.dataset.iterator}.{column.reference.removesuffix('.opens')}",
        comment="the regular week only",
    )
    sheet.use("hours", keys["dayOfWeek"], keys["opens"], keys["closes"])
