list.comma: "{first}, {last}"
list.and: "{first} und {last}"
list.or: "{first} oder {last}"
number.percent: "{value} %"
error.unexpected: Etwas ist schiefgegangen ({detail}). Versuch es noch einmal oder lade die Seite neu.

date.long: "{weekday}, {day}. {month} {year}"
date.plain: "{day}. {month} {year}"
date.short: "{wd} {day}. {mon}"
date.month-year: "{month} {year}"
date.month.1: Januar
date.month.2: Februar
date.month.3: März
date.month.4: April
date.month.5: Mai
date.month.6: Juni
date.month.7: Juli
date.month.8: August
date.month.9: September
date.month.10: Oktober
date.month.11: November
date.month.12: Dezember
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
date.mon.1: Jan.
date.mon.2: Feb.
date.mon.3: März
date.mon.4: Apr.
date.mon.5: Mai
date.mon.6: Juni
date.mon.7: Juli
date.mon.8: Aug.
date.mon.9: Sept.
date.mon.10: Okt.
date.mon.11: Nov.
date.mon.12: Dez.
date.weekday.1: Montag
date.weekday.2: Dienstag
date.weekday.3: Mittwoch
date.weekday.4: Donnerstag
date.weekday.5: Freitag
date.weekday.6: Samstag
date.weekday.7: Sonntag
date.wd.1: Mo
date.wd.2: Di
date.wd.3: Mi
date.wd.4: Do
date.wd.5: Fr
date.wd.6: Sa
date.wd.7: So

# Why a seed is refused.
bad-seed.rule: eine Spielnummer ist eine ganze Zahl von 0 bis 18446744073709551615
bad-seed.empty: Die Spielnummer fehlt; {rule}.
bad-seed.negative: Die Spielnummer {typed} ist negativ; {rule}.
bad-seed.large: Die Spielnummer {typed} ist zu groß; {rule}.
bad-seed.digits: Die Spielnummer {typed} besteht nicht nur aus Ziffern; {rule}.
bad-seed.separator: Die Spielnummer {typed} hat ein Trennzeichen, das keine Tausender trennt; schreib nur Ziffern.
