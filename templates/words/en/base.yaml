# Lists, numbers and dates, which every other message builds on.
list.comma: "{first}, {last}"
list.and: "{first} and {last}"
list.or: "{first} or {last}"
number.percent: "{value}%"
error.unexpected: "Something went wrong ({detail}). Try again, or reload the page."

# A date's pattern may use {weekday}, {wd}, {day}, {month}, {mon} and {year}.
date.long: "{weekday} {day} {month} {year}"
date.plain: "{day} {month} {year}"
date.short: "{wd} {day} {mon}"
date.month-year: "{month} {year}"
date.month.1: January
date.month.2: February
date.month.3: March
date.month.4: April
date.month.5: May
date.month.6: June
date.month.7: July
date.month.8: August
date.month.9: September
date.month.10: October
date.month.11: November
date.month.12: December
# A month's name with no day beside it, for date.month-year. Polish, for one, has "25 grudnia" but "grudzień 2026".
# {month} is its usual name, from above.
date.month-alone.1: "{month}"
date.month-alone.2: "{month}"
date.month-alone.3: "{month}"
date.month-alone.4: "{month}"
date.month-alone.5: "{month}"
date.month-alone.6: "{month}"
date.month-alone.7: "{month}"
date.month-alone.8: "{month}"
date.month-alone.9: "{month}"
date.month-alone.10: "{month}"
date.month-alone.11: "{month}"
date.month-alone.12: "{month}"
date.mon.1: Jan
date.mon.2: Feb
date.mon.3: Mar
date.mon.4: Apr
date.mon.5: May
date.mon.6: Jun
date.mon.7: Jul
date.mon.8: Aug
date.mon.9: Sep
date.mon.10: Oct
date.mon.11: Nov
date.mon.12: Dec
date.weekday.1: Monday
date.weekday.2: Tuesday
date.weekday.3: Wednesday
date.weekday.4: Thursday
date.weekday.5: Friday
date.weekday.6: Saturday
date.weekday.7: Sunday
date.wd.1: Mon
date.wd.2: Tue
date.wd.3: Wed
date.wd.4: Thu
date.wd.5: Fri
date.wd.6: Sat
date.wd.7: Sun

# Why a seed is refused.
bad-seed.rule: a deal or puzzle number (its seed) is a whole number from 0 to 18446744073709551615
bad-seed.empty: The number was left empty; {rule}.
bad-seed.negative: The number {typed} is negative; {rule}.
bad-seed.large: The number {typed} is too large; {rule}.
bad-seed.digits: The number {typed} is not in plain digits; {rule}.
bad-seed.separator: The number {typed} has a separator that does not mark thousands; write it in plain digits.
