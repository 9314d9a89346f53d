list.comma: "{first}, {last}"
list.and: "{first} y {last}"
list.or: "{first} o {last}"
number.percent: "{value} %"
error.unexpected: Algo ha fallado ({detail}). Inténtalo de nuevo o recarga la página.

date.long: "{weekday}, {day} de {month} de {year}"
date.plain: "{day} de {month} de {year}"
date.short: "{wd} {day} {mon}"
date.month-year: "{month} de {year}"
date.month.1: enero
date.month.2: febrero
date.month.3: marzo
date.month.4: abril
date.month.5: mayo
date.month.6: junio
date.month.7: julio
date.month.8: agosto
date.month.9: septiembre
date.month.10: octubre
date.month.11: noviembre
date.month.12: diciembre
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
date.mon.1: ene
date.mon.2: feb
date.mon.3: mar
date.mon.4: abr
date.mon.5: may
date.mon.6: jun
date.mon.7: jul
date.mon.8: ago
date.mon.9: sept
date.mon.10: oct
date.mon.11: nov
date.mon.12: dic
date.weekday.1: lunes
date.weekday.2: martes
date.weekday.3: miércoles
date.weekday.4: jueves
date.weekday.5: viernes
date.weekday.6: sábado
date.weekday.7: domingo
date.wd.1: lun
date.wd.2: mar
date.wd.3: mié
date.wd.4: jue
date.wd.5: vie
date.wd.6: sáb
date.wd.7: dom

# Why a seed is refused.
bad-seed.rule: usa un número entero entre 0 y 18446744073709551615
bad-seed.empty: Falta el número; {rule}.
bad-seed.negative: El número {typed} es negativo; {rule}.
bad-seed.large: El número {typed} es demasiado grande; {rule}.
bad-seed.digits: "{typed} no es un número escrito solo con cifras; {rule}."
bad-seed.separator: El número {typed} tiene un separador que no marca los miles; escríbelo solo con cifras.
