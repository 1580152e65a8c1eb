"""Gastgraph's own functions by name, and their aliases by IRI."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from kg_pipeline.formats.dates import date_order
from kg_pipeline.formats.numbers import decimal_mark
from kg_pipeline.mapping.functions import logic, text, tourism, typed
from kg_pipeline.mapping.functions.signature import GREL, IDLAB, Function

_COMPARED = {"str1": "value", "str2": "other", "valueParameter2": "other", "valueParam2": "other"}
BUILT_IN: Mapping[str, Function] = {
    function.name.removeprefix("fn:"): function
    for function in (
        Function("fn:trim", text.trim),
        Function("fn:lower", text.lower),
        Function("fn:upper", text.upper),
        Function("fn:title", text.title),
        Function("fn:replace", text.replace),
        Function("fn:replacePattern", text.replace_pattern),
        Function("fn:extract", text.extract),
        Function("fn:substring", text.substring),
        Function("fn:length", text.length),
        Function("fn:split", text.split),
        Function("fn:concat", text.concat),
        Function("fn:join", text.join),
        Function("fn:lookup", text.lookup),
        Function("fn:translate", text.translate),
        Function("fn:except", text.except_for),
        Function("fn:text", text.text),
        Function("fn:slug", text.slug),
        Function("fn:url", text.url),
        Function("fn:boolean", typed.boolean),
        Function("fn:number", typed.number, settle=("decimal", decimal_mark)),
        Function("fn:integer", typed.integer, settle=("decimal", partial(decimal_mark, whole=True))),
        Function("fn:scale", typed.scale, settle=("decimal", decimal_mark)),
        Function("fn:date", typed.date, settle=("order", date_order)),
        Function("fn:dateTime", typed.date_time, settle=("order", date_order)),
        Function("fn:time", typed.time),
        Function("fn:formatDate", typed.format_date, settle=("order", date_order)),
        Function("fn:moment", tourism.moment, settle=("order", date_order)),
        Function("fn:firstDay", tourism.first_day),
        Function("fn:lastDay", tourism.last_day),
        Function("fn:minutes", tourism.minutes),
        Function("fn:openingHours", tourism.opening_hours),
        Function("fn:eventStatus", tourism.event_status),
        Function("fn:announcedStatus", tourism.announced),
        Function("fn:isShut", tourism.is_shut),
        Function("fn:isInternal", tourism.marked_internal),
        Function("fn:hoursRemark", tourism.hours_remark),
        Function("fn:hasUnreadLimit", tourism.has_unread_limit),
        Function("fn:statusNote", tourism.status_note),
        Function("fn:soldOut", tourism.sold_out),
        Function("fn:isKnownStatus", tourism.is_known_status),
        Function("fn:timeRange", tourism.time_range),
        Function("fn:repeatRule", tourism.repeat_rule),
        Function("fn:seriesRule", tourism.series_rule),
        Function("fn:seriesDays", tourism.series_days),
        Function("fn:cancelledDays", tourism.cancelled_days),
        Function("fn:movedTo", tourism.moved_to),
        Function("fn:closingMoment", tourism.closing_moment, settle=("order", date_order)),
        Function("fn:recurrence", tourism.recurrence),
        Function("fn:latitude", tourism.latitude),
        Function("fn:longitude", tourism.longitude),
        Function("fn:phone", tourism.phone),
        Function("fn:postcode", tourism.postcode),
        Function("fn:town", tourism.town),
        Function("fn:price", tourism.price),
        Function("fn:stars", tourism.stars),
        Function("fn:rating", tourism.rating),
        Function("fn:equal", logic.equal, _COMPARED),
        Function("fn:notEqual", logic.not_equal, _COMPARED),
        Function("fn:greater", logic.greater),
        Function("fn:less", logic.less),
        Function("fn:matches", logic.matches),
        Function("fn:contains", logic.contains),
        Function("fn:startsWith", logic.starts_with),
        Function("fn:endsWith", logic.ends_with),
        Function("fn:present", logic.present),
        Function("fn:absent", logic.absent),
        Function("fn:not", logic.negation),
        Function("fn:and", logic.conjunction),
        Function("fn:or", logic.disjunction),
        Function("fn:if", logic.choose, {"else": "otherwise"}),
        Function("fn:coalesce", logic.coalesce),
    )
}


def _alias(name: str, **parameters: str) -> Function:
    return replace(BUILT_IN[name], aliases={**BUILT_IN[name].aliases, **parameters})


ALIASES: Mapping[str, Function] = {
    GREL + "toLowerCase": _alias("lower"),
    GREL + "toUpperCase": _alias("upper"),
    GREL + "string_toTitlecase": _alias("title"),
    GREL + "string_trim": _alias("trim"),
    GREL + "string_length": _alias("length"),
    GREL + "string_toNumber": _alias("number", p_any_e="value"),
    GREL + "string_replace": _alias("replace", p_string_find="find", p_string_replace="replacement"),
    GREL + "string_split": _alias("split", p_string_sep="separator"),
    GREL + "string_substring": _alias("substring", p_int_i_from="start", p_int_i_opt_to="end"),
    GREL + "string_contains": _alias("contains", string_sub="part"),
    GREL + "string_startsWith": _alias("startsWith", string_sub="part"),
    GREL + "string_endsWith": _alias("endsWith", string_sub="part"),
    GREL + "array_join": _alias("concat", p_array_a="values", p_string_sep="separator"),
    GREL + "boolean_and": _alias("and", param_rep_b="values"),
    GREL + "boolean_or": _alias("or", param_rep_b="values"),
    GREL + "boolean_not": _alias("not", bool_b="value"),
    GREL + "controls_if": _alias("if", bool_b="condition", any_true="then", any_false="otherwise"),
    IDLAB + "equal": _alias("equal"),
    IDLAB + "notEqual": _alias("notEqual"),
    IDLAB + "isNull": _alias("absent", str="value"),
    IDLAB + "slugify": _alias("slug", str="value"),
    IDLAB + "trueCondition": _alias("if", strBoolean="condition", str="then"),
    IDLAB + "listContainsElement": _alias("equal", list="value", str="other"),
    IDLAB + "concat": _alias("concat", str="values", otherStr="values", delimiter="separator"),
}
