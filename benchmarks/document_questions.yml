# Questions about the demo's documents, model-written and model-labelled. The bars for a quote were set on these.
# A right quote matches the pattern. Under "none" are near misses, which the documents do not answer.
"free of charge|kostenlos":
  - How do I get the guest card?
  - does the guest card cost anything
  - We arrive on Friday. Who gives us the guest card?
  - How long is the guest card valid?
  - can I lend my guest card to a friend?
  - Wo bekomme ich die Gästekarte?
  - Was kostet die Gästekarte?
  - Wie lange gilt die Gästekarte?
"valley buses|Talbusse":
  - What does the guest card include?
  - Is the ski bus free with the guest card?
  - can I get into the Valley Museum with the guest card
  - Was ist in der Gästekarte enthalten?
  - Kann ich mit der Gästekarte Bus fahren?
"20 ?%":
  - Is there a discount at the thermal baths with the guest card?
  - how much do I save at Kastlach Castle with the card?
  - Gibt es mit der Gästekarte Rabatt in der Therme?
"not valid on trains|nicht im Zug":
  - Can I use the guest card on the train?
  - are ski passes cheaper with the guest card?
  - Gilt die Gästekarte auch für die Bahn?
"replacement|Ersatzkarte":
  - What happens if I lose my guest card?
  - Where can I get a replacement guest card?
  - Was kostet eine neue Gästekarte, wenn ich meine verliere?
"€312":
  - How much is a 6-day ski pass?
  - What does a six day ski pass cost for a child?
  - Was kostet ein Skipass für 6 Tage?
"€171":
  - price of a 3 day pass for seniors
  - Wie teuer ist der 3-Tages-Skipass?
"€690":
  - How much is a season pass?
  - Was kostet die Saisonkarte zum Skifahren?
"€31;":
  - How much is a Silberhorn day pass for children?
"ski free":
  - Do small children ski for free?
  - does my 4 year old need a ski pass?
  - Fahren kleine Kinder gratis Ski?
"keycard":
  - Where can I buy a ski pass?
  - Is there a deposit for the keycard?
  - can I buy lift tickets online
  - Wo kann ich den Skipass kaufen?
"injury":
  - Do I get my money back for the ski pass if I get hurt?
  - Is the ski pass refunded if the lifts close in a storm?
  - What is the refund policy for ski passes?
  - Bekomme ich bei einer Verletzung das Geld für den Skipass zurück?
"under 6 ride|unter 6 fahren":
  - Do my kids need a ticket for the bus?
  - Hi! We're coming with our daughter, she is 8. Does she have to pay on the bus?
  - is the bus free for toddlers
  - Müssen Kinder im Bus zahlen?
"muzzle|Maulkorb":
  - Are dogs allowed on buses?
  - I was wondering whether my labrador could come along on the bus
  - Does my dog need a muzzle on public transport?
  - Darf ich den Hund im Bus mitnehmen?
"2[.,]80":
  - Is there a tourist tax?
  - do kids pay the city tax
  - Okay, and who do I pay the visitor's tax to?
  - Was kostet die Ortstaxe?
  - Müssen Kinder Kurtaxe zahlen?
"springs|Bergquellen":
  - Can I drink the tap water?
  - can we fill our bottles at the fountains?
  - Ist das Wasser aus dem Hahn trinkbar?
"compulsory|Pflicht":
  - Do I need snow chains to drive to St. Valrin?
  - are winter tires mandatory
  - Gibt es eine Winterreifenpflicht?
"lockers|Schließfächer":
  - Is there luggage storage?
  - Our train leaves late. Is there somewhere to store our suitcases?
  - how much are the lockers at the station
  - Gibt es Schließfächer am Bahnhof?
"camper vans|Wohnmobile":
  - Can I pitch my tent in the forest?
  - Can we sleep in our camper van by the lake?
  - Darf man wild zelten?
"Drones|Drohnen":
  - Are drones allowed?
  - Thanks. Could you tell me if I can fly my drone at the lake?
  - Sind Drohnen erlaubt?
"permits for|Tageskarten für":
  - Where do I get a fishing licence?
  - how much is a fishing permit
  - Was kostet eine Angelkarte?
"round up|runden":
  - Is tipping expected in restaurants?
  - what's the usual tip here
  - Gibt man hier Trinkgeld?
"town hall|Rathaus":
  - Is there a lost and found?
  - Gibt es ein Fundbüro?
none:
  - Can I take my bike on the bus?
  - Can I take my dog on the gondola?
  - Can I take skis on the bus?
  - Is there wifi on the bus?
  - Can I pay by card on the bus?
  - Do seniors get a discount on the bus?
  - Can I eat on the bus?
  - Do children need a passport?
  - Do children have to wear a helmet when skiing?
  - Do I need a permit for hunting?
  - Do I need a permit to pick mushrooms?
  - Do I need a visa?
  - Do I need a motorway toll sticker?
  - Is the lake safe to swim in?
  - Is the glacier safe to walk on?
  - Is paragliding allowed?
  - Are campfires allowed?
  - Are fireworks allowed on New Year's Eve?
  - How much is the VAT?
  - How much is a taxi to the airport?
  - How much is a parking fine?
  - How much does it cost to rent skis?
  - How much is a ski lesson?
  - How much is a 10-day ski pass?
  - Is there a student discount on ski passes?
  - Do I need a photo for the ski pass?
  - Is there a guest card app?
  - Does the guest card include bike rental?
  - Can I get a guest card for my dog?
  - Where can I leave my rubbish?
  - Where can I wash my clothes?
  - Where can I exchange money?
  - Where is the registry office?
  - What plugs do I need?
  - What is the speed limit?
  - Are there ticks in the forest?
  - How do I get a refund for my flight?
  - How do I replace my credit card?
  - how much water should I drink a day
  - how much income tax do I owe
  - which drone should I buy
  - how do I change a tyre
  - give me a tip for my job interview
  - Darf ich mein Fahrrad im Bus mitnehmen?
  - Darf mein Hund in die Gondel?
  - Brauche ich zum Pilzesammeln eine Erlaubnis?
  - Brauche ich eine Vignette?
  - Ist Grillen am See erlaubt?
  - Wie hoch ist die Mehrwertsteuer?
  - Was kostet ein Skikurs?
  - Gibt es die Gästekarte als App?
  - Gibt es im Bus eine Toilette?
  - Wo kann ich Geld wechseln?
  - Müssen Kinder einen Helm tragen?
  - Does Hotel Post allow dogs on the terrace?
