"""Numbers, money, dates and times match by value."""

import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from whyqa.data.knowledge.quantities import compare, find_quantities, read_quantities, read_truth


def order(cell, other):
    return compare(read_quantities(cell)[0], read_quantities(other)[0])


@pytest.mark.parametrize(
    ("cell", "other", "expected"),
    [
        ("$8,400", "8400", 0), ("$8,400", "8400 USD", 0), ("1.234,5 €", "EUR 1,234.50", 0), ("£1.1m", "1,100,000", 0),
        ("$5", "£5", None), ("(1,200)", "-1200", 0), ("5%", "five percent", 0), ("27", "Twenty-seven", 0),
        ("7.5 tonnes", "7500 kg", 0), ("7.5 tonnes", "7.5", 0), ("7.5 tonnes", "900 kg", 1), ("5 kg", "5 km", None),
        ("455 m²", "455 square metres", 0), ("0 °C", "32 °F", 0), ("12 kg", "12 cats", 0), ("１２", "12", 0),
        ("2027-03-03", "3rd March 2027", 0), ("2027-03-03", "March 2027", 0), ("2027-03-03", "2027", 0),
        ("2027-03-03", "2028", -1), ("2027-03-03", "3 March", 0), ("2027-03-03 10:00", "Mar 3, 2027", 0),
        ("2027-03-03", "12", None), ("05:30", "5:30 am", 0), ("17:00", "5 p.m.", 0), ("12:10 am", "noon", -1),
        ("05:30", "330", None),
    ],
)  # fmt: skip
def test_values_compare_however_they_are_written(cell, other, expected):
    assert order(cell, other) == expected


@pytest.mark.parametrize(
    "text",
    ["PW-104", "007", "555-123-4567", "+44 20 7946 0958", "3D printer", "12 High Street", "Seven Stones", "1.2.10",
     "31/02/2027", "1990s", "May", ""],
)  # fmt: skip
def test_codes_and_names_are_no_values(text):
    assert read_quantities(text) == ()


def test_an_unclear_date_has_both_readings():
    assert read_quantities("03/04/2027") == read_quantities("3 April 2027") + read_quantities("4 March 2027")


def test_values_are_found_in_a_sentence():
    text = "Which one costs $8,400, carries 7.5 tonnes or had 12 in stock (not PW-104) on March 3, 2027?"
    assert [text[start:end] for start, end, _ in find_quantities(text)] == [
        "$8,400",
        "7.5 tonnes",
        "12",
        "March 3, 2027",
    ]


def test_yes_and_no():
    assert list(map(read_truth, ["Yes", " TRUE", "✓", "n", "Nope", ""])) == [True, True, True, False, None, None]


@given(st.dates(datetime.date(1000, 1, 1), datetime.date(2999, 12, 31)), st.sampled_from(["%d %b %Y", "%A, %B %d, %Y"]))
def test_any_date_is_read(date, spelling):
    assert [value.amount for value in read_quantities(date.strftime(spelling))] == [date.toordinal()]


@given(st.integers(-(10**11), 10**11), st.integers(-(10**11), 10**11))
def test_amounts_keep_their_order(first, second):
    assert order(f"${first / 100:,.2f}", f"{second / 100:.2f}") == (first > second) - (first < second)


@given(st.lists(st.sampled_from([*"0123456789 .,-/:$%()²", "May", "one", "kg", "°C", " per ", "E+", "am", "T"])))
def test_whatever_is_found_reads_the_same_alone(pieces):
    text = "".join(pieces)
    for start, end, readings in find_quantities(text):
        assert read_quantities(text[start:end]) == readings
