# Emergency numbers by ISO 3166-1 country. docs/guests/questions.md names the sources.
# One number for ambulance, fire and police:
general:
  "112": >-
    AT AX AZ BE BG BI CH CY CZ DE DK EE ES FI FO FR GE GL GR HR HU IE IN IS IT KW LB LI LT LU LV MC MD ME MK MT NL PL PT RO RU SE
    SI SK TR TZ ZA
  "911": AG AI AR AS AW BM BZ CA CR DM DO EC FM GD GU JO KY MH MP MX PH PR PW PY SV TC TV US UY VC VE VG VI
  "999": BD BH CK FK GB GG HK IM JE KE MO MY QA SC UG
  "000": AU
  "111": NZ
  "123": CO
  "919": BS
  "9999": OM
# Where each service has its own:
separate:
  AD: {ambulance: 116, fire: 118, police: 110}
  AE: {ambulance: 998, fire: 997, police: 999}
  AL: {ambulance: 127, fire: 128, police: 129}
  BA: {ambulance: 124, fire: 123, police: 122}
  BB: {ambulance: 511, fire: 311, police: 211}
  BO: {ambulance: 118, fire: 119, police: 110}
  BR: {ambulance: 192, fire: 193, police: 190}
  BW: {ambulance: 997, fire: 998, police: 999}
  CL: {ambulance: 131, fire: 132, police: 133}
  CN: {ambulance: 120, fire: 119, police: 110}
  CU: {ambulance: 104, fire: 105, police: 106}
  CV: {ambulance: 130, fire: 131, police: 132}
  EG: {ambulance: 123, fire: 180, police: 122}
  ID: {ambulance: 118, fire: 113, police: 110}
  IL: {ambulance: 101, fire: 102, police: 100}
  JP: {ambulance: 119, fire: 119, police: 110}
  KH: {ambulance: 119, fire: 118, police: 117}
  KR: {ambulance: 119, fire: 119, police: 112}
  KZ: {ambulance: 103, fire: 101, police: 102}
  LK: {ambulance: 110, fire: 110, police: 119}
  MU: {ambulance: 114, fire: 115, police: 999}
  MV: {ambulance: 102, fire: 118, police: 119}
  "NO": {ambulance: 113, fire: 110, police: 112}
  NP: {ambulance: 102, fire: 101, police: 100}
  SG: {ambulance: 995, fire: 995, police: 999}
  SM: {ambulance: 118, fire: 115, police: 113}
  TH: {ambulance: 1669, fire: 199, police: 191}
  TN: {ambulance: 190, fire: 198, police: 197}
  TW: {ambulance: 119, fire: 119, police: 110}
  UA: {ambulance: 103, fire: 101, police: 102}
  VN: {ambulance: 115, fire: 114, police: 113}
# Beside the general number:
further:
  AT: {mountain: 140, ambulance: 144}
  CH: {air: 1414, ambulance: 144}
  CZ: {mountain: 1210}
  IT: {mountain: 118}
  PL: {mountain: 985}
  SK: {mountain: 18300}
# Medical advice at any hour, where no life is at risk:
on_call: {AT: 1450, DE: 116117, "NO": 116117, SE: 1177}
