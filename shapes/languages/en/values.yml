affirmative: [yes, y, true, t]
negative: [no, n, false, f]
# Words that may stand beside a time of day.
clock: [h, hrs]
# Words that join or end the parts of a date.
date_fillers: [at, of, on, the, st, nd, rd, th]
# Labels of a spreadsheet's closing row of sums.
totals: [total, totals, sum, grand total]
# Opening hours.
daily: [daily, everyday, every]
always: [24 hours, 24h, open 24 hours, always open]
noon: [noon, midday]
midnight: [midnight]
closed: [closed, "off"]
until: [to, until, till, through]
hours_fillers: [open, from, and, "on", day, hrs]
# The unit in a duration.
hour: [h, hr, hrs, hour, hours]
# Words that may follow a number of stars.
stars: [star, stars, s, sup, superior, plus, hotel, gold, silver, award]
# Beside a price.
price_from: [from, starting at]
per: [per]
per_night: [per night, night, a night, nightly, per room, per room per night]
per_person: [per person, pp, p.p., per adult, person, each]
# An event's status.
cancelled: [cancelled, canceled, called off]
postponed: [postponed]
# In a note: what may follow a status, what makes it uncertain, and what may precede it.
causes: [due to, because of, owing to, until, to, for]
hedges: [if, unless, when, case, may, might, can, could, not, never]
status_fillers: [this, the, event, concert, show, is, has, been, now, sadly, unfortunately, sorry]
# Beside "closed": it is no regular closing time.
lasting: [permanently, permanent, temporarily, temporary, indefinitely, down, for good, renovation, renovations, refurbishment, further notice, currently]
# Seasons.
all_year: [all year, all year round, year round, year-round]
seasons: [summer, winter, spring, autumn, easter, christmas, season, seasonal]
# Lists of days, and how an event repeats.
conjunctions: [and]
weekly: [weekly, week, weeks, each]
once: [once, one-off, none, never]
fortnightly: [fortnightly, biweekly]
# A business has ended.
ceased: [no longer lets, no longer letting, no longer takes guests, no longer operating,
  stopped letting, ceased trading, out of business, no longer trading, no longer exists, shut down, defunct]
# Before the first and the last day of a range.
range_from: [from]
range_to: [thru]
# Further words of a note that says "closed".
closure_fillers: [end, of, works, we, are]
# Monthly repeats, and the word before the days that a series skips.
monthly: [month, monthly]
first: [first]
second: [second]
third: [third]
fourth: [fourth]
last: [last]
exceptions: [except, but not, not, excluding]
# Marks of what is not for guests.
internal: [for internal use only, internal use only, strictly confidential, internal, internal note, internal use, internal only, staff only, staff note, confidential, do not publish, not public]
access_codes: [alarm code, door code, key code, key safe, keysafe, lock code, gate code, safe code]
# In the title of a calendar entry that names no place.
staff_matters: [leave, holiday, day off, off sick, staff, team, meeting, rota, interview, appraisal, training, stocktake, payroll, maintenance, service, cleaning, dentist, doctor]
private: [home number, personal mobile, personal number, private]
# In notes that limit the hours.
closure_reasons: [maintenance, annual leave, winter break]
open: [open, opens]
only: [only]
conditions: [in, by, if, when]
circumstances: [good, fine, bad, dry, weather, rain, appointment, arrangement]
since: [since, as, from, in]
# Further words of an event's status.
confirmed: [confirmed, active, published, publish, live, approved, upcoming, available, on sale, open, going ahead]
sold_out: [sold out, soldout, fully booked]
moved_to: [to, until]
new_date: [new date]
# In a document: secrets, and notes to colleagues.
passwords: [password, passcode, passphrase, wifi key, wi-fi key, pwd]
copulas: [is]
locks: [code, pin, combination, alarm, key box, lockbox, padlock, keypad]
open_codes: [post, postal, zip, area, dialling, dialing, country, promo, discount, dress]
colleagues: [colleagues, staff, team, volunteers, desk, office, self]
note_words: [note, notes, nb, reminder, memo]
addressed_to: [for, to]
secrecy: [do not tell guests, don't tell guests, don’t tell guests, do not tell visitors, don't tell visitors,
  don’t tell visitors, not to be shared, not for publication, keep this between us, do not mention this,
  not yet public]
# An office's own papers: in their names, and at the start of their lines.
office_papers: [minutes of, meeting minutes, board meeting, team meeting, rota, roster, timesheet, induction,
  onboarding, handover, invoice, contract, agreement, payroll, appraisal, job description, draft, staff, employee,
  passwords, risk assessment]
office_labels: [present, attendees, apologies, agenda, action, actions, action items, aob, subject, re, cc, invoice,
  invoice no, invoice number, amount due, to do, todo]
letter_phrases: [dear, hi all, hi team, yours sincerely, yours faithfully, kind regards]
visitors: [guest, guests, visitor, visitors]
# Visitors in the third person, what staff are told to do with them, and what they come for.
spoken_of: [guests, visitors, tourists, customers, callers, walk-ins]
people: [people, families, them, anyone, everyone, folks]
handling: [tell, send, direct, refer, point, steer, advise, warn, remind, greet, offer, give, ask, encourage]
asking: [ask, asks, complain, enquire, inquire]
# A calendar's appointments, what stands before the other person, and the signs of a public event.
appointments: [lunch, dinner, breakfast, coffee, drinks, call, zoom, meeting, mtg, meet, catch-up, catch up, chat, appointment, appt, interview]
with_person: [with, w, mr, mrs, ms, dr, mayor]
public_signs: [tickets, admission, free entry, all welcome, everyone welcome, all are welcome, open to all, open to the public]
# "Ann to order the tent": what follows the name, the task, and first words that are no names.
task_links: [to, needs to, has to, should, must, will, please, pls, can you]
tasks: [chase, call, ring, phone, email, order, book, confirm, check, send, invoice, pay, print, arrange, organise,
  organize, follow up, sort, ask, remind, update, cancel, pick up, bring, get, handle, contact]
no_names: [the, you, we, they, it, please, free, remember, need, call, phone, ring, email, click, how, where, when, what,
  who, ways, easy, best, time, sure, be, not, try, just, ready, want, happy, welcome, register, scan, here, all, everyone,
  guests, visitors, participants, children, kids, adults, groups, parents, walkers, runners, students, members, drivers,
  owners, campers, passengers, tickets, places, things, otherwise, alternatively, also, so, then, yes, "no", however, and, or]
# The last word of a street whose number stands first.
street_endings: [street, st, road, rd, avenue, ave, boulevard, blvd, drive, dr, lane, ln, highway, hwy, parkway, pkwy,
  way, court, ct, circle, place, square, terrace, trail]
