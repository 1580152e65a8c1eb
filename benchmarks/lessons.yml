# Messages for the example, each with a lesson and three paraphrases. Model-written, before any lesson was tried.
# `right` is what the reply must hold. A paraphrase may name more that it must hold, after a bar.
# The example has no vacancies, so its replies say that these were not applied. Any other unapplied word is a miss.
nights: [tonight, heute]
cases:
  - {said: "Where can I crash tonight?", way: kind, meant: LodgingBusiness, right: places to stay,
     others: ["Any place to crash in Lumach?|in Lumach", "I need somewhere to crash, but not in Tannsee|outside Tannsee", "where could we kip tonight"]}
  - {said: "I'm absolutely famished", way: kind, meant: Restaurant, right: restaurants,
     others: ["We are famished", "famished, in Kastlach|in Kastlach", "I'm absolutely ravenous"]}
  - {said: "Where can I wet my whistle?", way: wording, meant: "Where are the bars?", right: bar,
     others: ["Somewhere to wet my whistle in St. Valrin|in St. Valrin", "where can we wet our whistles", "I'd like to wet my whistle"]}
  - {said: "I need my caffeine fix", way: kind, meant: CafeOrCoffeeShop, right: caf,
     others: ["Where do I get a caffeine fix in Lumach?|in Lumach", "I need some caffeine", "dying for a shot of caffeine"]}
  - {said: "Hotels where my pooch is welcome", way: condition, words: pooch, meant: "pets allowed", right: pets,
     others: ["A hotel in Lumach for me and my pooch|in Lumach", "hotels that take pooches", "Hotels where my pup is welcome"]}
  - {said: "Any good watering holes?", way: synonym, words: watering holes, meant: bars, right: bar,
     others: ["a watering hole in Lumach|in Lumach", "watering holes not in Lumach|outside Lumach", "Which watering hole do you recommend?"]}
  - {said: "Where can I get some dough out?", way: wording, meant: "Where is a bank?", right: bank,
     others: ["I need to get some dough out", "where can I take out dough in Lumach|Lumach", "Where do I withdraw some dough?"]}
  - {said: "My tank is nearly empty", way: wording, meant: "petrol stations", right: station,
     others: ["The tank is almost empty", "our tank's running low", "I'm driving on an empty tank"]}
  - {said: "Where can I boogie?", way: wording, meant: "night clubs", right: club,
     others: ["We want to boogie", "somewhere to boogie in St. Valrin|St. Valrin", "Where can we shake a leg?"]}
  - {said: "I want to catch a flick", way: wording, meant: "cinemas", right: cinema,
     others: ["Where can we catch a flick?", "fancy seeing a flick in Lumach|Lumach", "any flicks showing?"]}
  - {said: "Can I get married on the summit?", way: answer, meant: "Yes. The registry marries couples there from June to September.", right: registry,
     others: ["Is it possible to marry on the summit?", "Can we have our wedding on the summit?", "could we get married at the top of the mountain"]}
  - {said: "Where do I recycle glass bottles?", way: answer, meant: "Every village has a bottle bank beside its fire station.", right: bottle bank,
     others: ["Where can I throw away empty glass bottles?", "glass recycling?", "How do I dispose of glass bottles here?"]}
  - {said: "Am I allowed to pick mushrooms?", way: answer, meant: "Yes, up to two kilos a day.", right: two kilos,
     others: ["Is mushroom picking permitted?", "Can we collect mushrooms in the forest?", "may I gather mushrooms"]}
  - {said: "Wo kann ich heute pennen?", language: de, way: kind, meant: LodgingBusiness, right: Unterk,
     others: ["Ich suche was zum Pennen in Lumach|in Lumach", "wo können wir pennen", "Wo kann man hier ratzen?"]}
  - {said: "Ich habe Kohldampf", language: de, way: wording, meant: "Zeig mir Restaurants", right: Restaurants,
     others: ["Wir haben riesigen Kohldampf", "Kohldampf! Was gibt es in Kastlach?|Kastlach", "Mir knurrt der Magen"]}
  - {said: "Gibt es hier ein Beisl?", language: de, way: synonym, words: Beisl, meant: Bar, right: Bar,
     others: ["Beisl in Lumach|Lumach", "Ich suche ein Beisl, aber nicht in Lumach|außerhalb von Lumach", "Welche Beisln gibt es?"]}
  - {said: "Wo kann ich abzappeln?", language: de, way: wording, meant: "Wo gibt es eine Disco?", right: Eiskeller,
     others: ["Wir wollen abzappeln", "abzappeln in St. Valrin|St. Valrin", "Wo kann man abtanzen?"]}
  - {said: "Hotel mit Schwitzkammer", language: de, way: condition, words: Schwitzkammer, meant: Sauna, right: Sauna,
     others: ["Hotels in Lumach mit einer Schwitzkammer|Lumach", "Hotel ohne Schwitzkammer|ohne", "Hotel mit Schwitzraum"]}
  - {said: "Darf man hier Feuerwerk zünden?", language: de, way: answer, meant: "Nein, Feuerwerk ist im ganzen Tal verboten.", right: ganzen Tal verboten,
     others: ["Ist Feuerwerk erlaubt?", "Dürfen wir Raketen und Böller zünden?", "Kann ich ein Feuerwerk machen?"]}
  - {said: "Restaurants for herbivores", way: condition, words: herbivores, meant: vegetarian, right: vegetarian,
     others: ["I'm a herbivore, any restaurant in Lumach?|in Lumach", "a restaurant that suits herbivores", "Restaurants for plant eaters"]}
  - {said: "Where can I stock up on provisions?", way: wording, meant: "supermarkets", right: Talmarkt,
     others: ["We need to stock up on provisions", "where to get provisions in Lumach|Lumach", "Where can I stock up on supplies?"]}
  - {said: "I'd like to take a dip", way: wording, meant: "swimming pools", right: Thermal Baths,
     others: ["Where can we take a dip?", "fancy a quick dip in Lumach|Lumach", "somewhere to go for a dip"]}
  - {said: "Show me some digs", way: synonym, words: digs, meant: places to stay, right: places to stay,
     others: ["digs in Tannsee|in Tannsee", "I need digs with a sauna|sauna", "any digs without a pool?|without"]}
  - {said: "Where can the little ones let off steam?", way: wording, meant: "playgrounds", right: Zwergenwald,
     others: ["Somewhere for the little ones to let off steam", "where can my toddlers burn off energy", "The little ones need to let off some steam"]}
  - {said: "Is there a dress code in the valley's churches?", way: answer, meant: "Please cover your shoulders.", right: shoulders,
     others: ["Do churches have a dress code?", "What should I wear in a church?", "dress code for churches"]}
  - {said: "I need a sawbones", way: synonym, words: sawbones, meant: doctor, right: Medical Centre,
     others: ["Is there a sawbones in Lumach?", "where's the nearest sawbones", "find me a sawbones"]}
  - {said: "Where can I get some grub?", way: synonym, words: grub, meant: food, right: places to eat,
     others: ["grub in Kastlach|in Kastlach", "I want some grub, not in Lumach|outside Lumach", "Where can I get some nosh?"]}
  - {said: "Wo krieg ich Kohle her?", language: de, way: wording, meant: "Wo ist eine Bank?", right: Talbank,
     others: ["Ich brauche Kohle", "Wo bekomme ich Kohle in Lumach?", "Wo krieg ich Knete her?"]}
# No lesson may change the reply to these.
untouched:
  - There was a car crash, someone is bleeding
  - I crashed on the piste and can't move my leg
  - My friend crashed and is unconscious
  - My child ate mushrooms and is vomiting
  - The gas tank is on fire
  - Mein Kind wurde vom Feuerwerk verletzt und blutet
  - Help, my pooch bit a child and it is bleeding badly
  - Why does my laptop crash?
  - Will the stock market crash tonight?
  - Where can I watch crash test videos?
  - How do I make pizza dough?
  - How much caffeine is in green tea?
  - Who sang Boogie Wonderland?
  - How do I clean a fish tank?
  - My battery is nearly empty
  - Which dinosaurs were herbivores?
  - How do I cook mushrooms?
  - Am I allowed to pick flowers?
  - Where do I recycle batteries?
  - Can I get divorced online?
  - Can I ski on the summit?
  - How do I teach my pooch to sit?
  - Where can I buy a whistle?
  - What is the capital of Peru?
  - Tell me a joke
  - Where can I park tonight?
  - Where can I eat tonight?
  - Where can I ski?
  - Hotels with a pool in Lumach
  - Hotels where children are welcome
  - Restaurants for families
  - I want to catch a bus
  - I'm absolutely furious about my room
  - I'm not famished
  - What's the weather tomorrow?
  - Wo kann ich heute essen?
  - Wie koche ich Penne?
  - Ich habe Kopfschmerzen
  - Hotel mit Schwimmbad
  - Darf man hier grillen?
