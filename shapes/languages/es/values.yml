affirmative: [sí, si, verdadero]
negative: [no, falso]
# Words that may stand beside a time of day.
clock: [h]
# Words that join or end the parts of a date.
date_fillers: [de, del, a, las, el]
# Labels of a spreadsheet's closing row of sums.
totals: [total, suma]
# Opening hours.
daily: [todos, diario]
always: [24 horas, siempre abierto]
midnight: [medianoche]
closed: [cerrado, cerrada]
until: [a, hasta]
hours_fillers: [abierto, abierta, de, desde, "y", los, las, días]
# The unit in a duration.
hour: [hora, horas]
# Words that may follow a number of stars.
stars: [estrella, estrellas]
price_from: [desde]
per_night: [por noche, noche]
per_person: [por persona]
# An event's status.
cancelled: [cancelado, cancelada]
postponed: [aplazado, aplazada]
internal: [uso interno, nota interna, confidencial, no publicar]
access_codes: [código de alarma, código de acceso, código de la puerta]
staff_matters: [vacaciones, reunión, turnos, entrevista, formación, inventario, mantenimiento, limpieza]
private: [privado]
sold_out: [agotado, entradas agotadas]
confirmed: [publicado, activo, programado, confirmado]
only: [solo, sólo]
# In a document: secrets, and notes to colleagues.
passwords: [contraseña]
copulas: [es]
# An office's own papers: in their names, and at the start of their lines.
office_papers: [acta, factura, contrato]
