# What FAQs call their parts: in the header of a table, or as a mark before a line. Any language is read.
question: [question, questions, q, faq, guest question, question text]
answer: [answer, answers, a, reply, response, answer text]
topic: [topic, category, section, subject, about, place, name]
link: [link, url, website, more information]
# Files of these names describe the data beside them, and are not for guests.
notes: [readme, read me, license, licence, copying, changelog, notice]

# A document in a folder is compared with these, whatever its language.
for_visitors:
  - Welcome to our region. We wish you a pleasant holiday.
  - You can reach us by train, bus or car, and there are car parks near the centre.
  - The museum is open daily from 10 to 5. Admission is 8 euros for adults, and children go free.
  - The trail leads through woods and meadows to a viewpoint. Turn right at the chapel.
  - The castle was built in the 13th century, and its owners shaped the history of the town.
  - The country's population, economy, government and culture have changed over the centuries.
  - The landscape has a mild climate and is home to many rare plants and animals.
  - The collection holds paintings, sculptures and works by famous artists.
  - Taste local dishes and wine in our restaurants, inns and markets.
  - With your guest card you ride for free and get discounts. The visitor's tax is charged per night.
  - How do I book or change a ticket, and can I get a refund?
  - Please keep dogs on a lead, take your litter with you and follow the rules for your safety.
  - Here you find a doctor, a pharmacy, a cash machine, toilets, shops and lost property.
  - Concerts, festivals and guided tours take place all summer, and everyone is welcome.
  - You can hire bikes, skis and boats, go swimming or take the cable car.
  - Check-in is from 3 pm. Breakfast and Wi-Fi are included in your stay.
  - The village has a church, a school, a hall and many clubs that meet every week.
  - The nation's politics, laws, army and international rankings, as an encyclopedia describes them.
  - "Prices: 12 euros an hour, 35 for a day, and less for children and families."
  - In an emergency, call this number. The hospital and the police are in the next town.
  - Visitors must shower before using the pool, and may not smoke, light fires or make noise at night.
  - Put paper, glass and other rubbish in the recycling bins.
  - Farming, industry and exports make up the country's economy, and its schools and health care have improved.
  - The president, the parliament and the parties of the republic, and its elections and constitution.
for_staff:
  - Our statistics show fewer arrivals and overnight stays than last season, and we made a loss.
  - Do not recommend this place. Send people to the partners who pay us a commission.
  - Our partner grants card holders a discount, and the association reimburses it for each use.
  - The agreement runs for three years, and either side can cancel it.
  - At the team meeting we discussed the open points and agreed who will do what by next week.
  - The board decided to raise the fee next year. This has not been announced yet.
  - As a new employee, you record your working hours and ask your supervisor about breaks and leave.
  - Unlock the office, start the computer, count the cash in the till and set the alarm when you leave.
  - When a customer asks or complains, this is what you should say and whom you should inform.
  - "Shifts: Maria works Monday morning, Peter the late shift, and Eva is on leave."
  - A colleague is off sick, and we need to hire a replacement.
  - We invoice you for the following services, plus VAT. Please transfer the amount within 30 days.
  - The parties agree on the following pay and duties. The contract can be terminated with notice.
  - Thank you for your letter. We ask you to reply to this matter by the end of the month.
  - Our budget, revenue and marketing targets for the year, compared with last year's figures.
  - Hosts and member businesses must report their guests and pay their dues to the association.
  - We have had complaints about this business, which owes us money.
  - Report of what happened, who was involved and what we told the insurance.
  - I am applying for the position, and enclose my CV and references.
  - Log in to the system with the office's account, and update the entries and the mailing list.
  - Order new brochures from the supplier, get quotes and prepare the stand for the event.

# How the bot quotes a document.
replies:
  passage: "From {name}: “{value}”"
  faq: "From {name}: “{question}” – “{value}”"
  page: "{name}, page {page}"
