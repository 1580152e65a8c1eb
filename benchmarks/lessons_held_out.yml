# As lessons.yml. Model-written after the matching was tuned on that file, and before any of these was tried.
nights: [tonight, heute]
cases:
  - {said: "Where can I hit the hay?", way: kind, meant: LodgingBusiness, right: places to stay,
     others: ["We need to hit the hay in Kastlach|in Kastlach", "somewhere to hit the hay, not in Lumach|outside Lumach", "Where can I hit the sack?"]}
  - {said: "Where can I get a cuppa?", way: kind, meant: CafeOrCoffeeShop, right: caf,
     others: ["I'd love a cuppa", "a nice cuppa in Tannsee?|Tannsee", "Where do they serve a cuppa?"]}
  - {said: "Any boozers around?", way: synonym, words: boozers, meant: bars, right: bar,
     others: ["Is there a boozer in Kastlach?|Kastlach", "boozers that are not in Lumach|outside Lumach", "Can you recommend a boozer?"]}
  - {said: "Hotels where I can bring my moggy", way: condition, words: moggy, meant: pets, right: pets,
     others: ["a hotel in Tannsee that takes my moggy|Tannsee", "Is there a hotel for me and my moggy?", "Hotels where I can bring my kitty"]}
  - {said: "Where can I send off a letter home?", way: wording, meant: "post offices", right: post office,
     others: ["I want to send off a letter", "Where do I mail a letter?", "where can we send letters home"]}
  - {said: "I need to top up my plonk supply", way: wording, meant: "wineries", right: Sonnenmauer,
     others: ["Where can I top up on plonk?", "We need some plonk", "our plonk supply needs topping up"]}
  - {said: "Where can I see some critters?", way: wording, meant: "zoos", right: Wildlife Park,
     others: ["The kids want to see critters", "any critters to see in Grünbichl?", "Where can I look at some critters?"]}
  - {said: "I want a killer selfie backdrop", way: wording, meant: "viewpoints", right: Pulpit,
     others: ["Where is a good selfie backdrop?", "I want a great background for a selfie", "best backdrop for selfies"]}
  - {said: "Can I scatter ashes in the mountains?", way: answer, meant: "Only with a permit from the district council.", right: district council.,
     others: ["Is scattering ashes allowed in the mountains?", "May we scatter my father's ashes on a mountain?", "scatter ashes"]}
  - {said: "Which plug adapter do I need?", way: answer, meant: "Sockets are of type F, at 230 volts.", right: type F,
     others: ["Do I need a plug adapter?", "What kind of adapter do I need for the plugs?", "What power sockets do you have?"]}
  - {said: "Is busking permitted?", way: answer, meant: "Street music is allowed from 10 to 18.", right: Street music,
     others: ["Is busking allowed?", "Am I allowed to busk?", "Can I play music in the street for money?"]}
  - {said: "Can I use a metal detector?", way: answer, meant: "Not without the landowner's consent.", right: landowner,
     others: ["Are metal detectors allowed?", "May I search with a metal detector?", "Is metal detecting legal here?"]}
  - {said: "Wo kann ich mich aufs Ohr hauen?", language: de, way: kind, meant: LodgingBusiness, right: Unterk,
     others: ["Ich will mich aufs Ohr hauen", "Wo können wir uns in Lumach aufs Ohr hauen?|in Lumach", "Wo kann ich mich hinhauen?"]}
  - {said: "Wo gibt es was zu mampfen?", language: de, way: synonym, words: mampfen, meant: essen, right: Lokale,
     others: ["Wo kann man in Kastlach mampfen?|Kastlach", "Ich will was mampfen, aber nicht in Lumach|außerhalb von Lumach", "Wo gibt es was zu spachteln?"]}
  - {said: "Hotel für mich und meinen Wauwau", language: de, way: condition, words: Wauwau, meant: Haustiere, right: Haustiere,
     others: ["Hotels in Lumach mit Wauwau|Lumach", "In welches Hotel darf mein Wauwau?", "Hotel für uns und unsere Wauwaus"]}
  - {said: "Wo läuft ein guter Streifen?", language: de, way: wording, meant: "Kinos", right: Lichtspiele,
     others: ["Läuft irgendwo ein guter Streifen?", "Wo läuft in Lumach ein Streifen?", "Ich will einen Streifen sehen"]}
  - {said: "Darf ich Edelweiß pflücken?", language: de, way: answer, meant: "Nein, es steht unter Schutz.", right: unter Schutz,
     others: ["Ist es erlaubt, Edelweiß zu pflücken?", "Kann man Edelweiß pflücken?", "Darf man Edelweiß mitnehmen?"]}
  - {said: "My jalopy is thirsty", way: wording, meant: "petrol stations", right: petrol station,
     others: ["Our jalopy is thirsty", "the jalopy is getting thirsty", "My old banger is thirsty"]}
  - {said: "Restaurants with an alfresco bit", way: condition, words: alfresco bit, meant: terrace, right: outdoor seating,
     others: ["a restaurant in Lumach with an alfresco bit|Lumach", "restaurants without an alfresco bit|without", "Restaurants with an alfresco area"]}
  - {said: "Where can I see some thespians?", way: kind, meant: PerformingArtsTheater, right: Barn Theatre,
     others: ["I'd like to watch thespians", "any thespians in Kastlach?", "Where do thespians perform?"]}
  - {said: "Where can I crash tonight?", way: kind, meant: LodgingBusiness, right: places to stay,
     others: ["Can we crash somewhere in Kastlach?|in Kastlach", "I'm looking for a spot to crash", "where to crash with a sauna|sauna"]}
  - {said: "Where do I get a trim?", way: answer, meant: "The valley has no hairdresser.", right: hairdresser,
     others: ["Where can I get a trim?", "I need a trim", "Where can I have my hair trimmed?"]}
untouched:
  - I crashed
  - We just crashed
  - My son hit his head on the hay wagon
  - There are ashes and smoke everywhere, the hut is burning
  - My moggy scratched my eye and I can't see
  - I got an electric shock from the plug
  - My child is thirsty and confused and won't wake up
  - Ich habe mir aufs Ohr gehauen und es blutet
  - Mein Kind hat Edelweiß gegessen und erbricht
  - I have hay fever
  - How is hay made?
  - Where can I hit some golf balls?
  - Write me a letter to my boss
  - What do critters eat?
  - How do I take a good selfie?
  - Who won the Ashes?
  - Can I light a fire in the mountains?
  - Which ski pass do I need?
  - Which charger do I need?
  - Is smoking permitted?
  - Is fishing permitted?
  - Can I use a drone?
  - Can I use a credit card?
  - How does a metal detector work?
  - I am thirsty
  - Why does my moggy purr?
  - Where can I get a taxi?
  - Where do I get a ticket?
  - Where can I see some castles?
  - Hotels where I can bring my bike
  - Restaurants with a view
  - Where can I send my luggage?
  - Darf ich Pilze pflücken?
  - Darf ich Äpfel pflücken?
  - Wo wächst Edelweiß?
  - Warum haben Zebras Streifen?
  - Wo läuft ein Lift?
  - Wo gibt es was zu sehen?
  - Hotel für mich und meinen Mann
  - What's the weather in the mountains?
