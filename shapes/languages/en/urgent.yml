# Sentences from which the bot learns what is urgent, or a matter for staff. X stands for a name.
# Words that count towards an emergency in any sentence.
cries: >-
  ambulance | paramedic | paramedics | unconscious | unresponsive | drowning | choking | overdose | overdosed | seizure | bleeding
  | stabbed | raped | suicidal | anaphylaxis | mayday
# The starts of words that tell a change to a booking from a new one.
changing: >-
  cancel | delet | chang | modif | amend | mov | reschedul | postpon | updat | extend | shorten | switch | upgrad | remov | alter | rebook
# Figures of speech that sound violent, as patterns, each with the plain words that are scored in its place.
figurative:
  '\b(hours?|minutes|time|morning|afternoon|evening|day) to kill(?= *($|[,.?!;:]|(near|in|at|before|until|around|between|and|what)\b))': hours of free time for sightseeing
  '\bkill(ing)? (some |a few |a couple of |an |two |\d )?(time|hours?)\b(?! ago)': spend free time
emergency: >-
  emergency | this is an emergency | SOS | mayday | help help help | please send help quickly | help us, hurry | ambulance |
  I need an ambulance | call an ambulance now | get the paramedics | call the police | police, quick | we need the fire brigade |
  call 911 | dial 999 for me | what is the emergency number | which number do I ring for an ambulance |
  number for mountain rescue | we need mountain rescue | send a rescue helicopter | get the ski patrol, someone is down |
  alert the coast guard | it's life or death | I think I'm dying | he is going to die | somebody is badly hurt |
  there has been a terrible accident | medical emergency in our room | person injured | accident on the slope |
  my husband has collapsed | a woman just passed out in the street | he is unconscious | she isn't breathing | no pulse |
  I can't wake my wife up | my friend is not responding | a man is lying on the path and doesn't move | how do I do CPR |
  where is a defibrillator, quick | heart attack | I think dad is having a heart attack | cardiac arrest |
  crushing pain in my chest | tight chest, cold sweat and my left arm is numb | my heart is racing and I am about to faint |
  stroke | mum's face is drooping and her speech is slurred | he suddenly can't move one side or speak |
  my daughter is having a seizure | he's fitting and foaming at the mouth | the baby is shaking and her eyes rolled back |
  I can't breathe | he is gasping for air | bad asthma attack and the inhaler isn't working | her lips are turning blue |
  my child is choking | food is stuck in his throat | the baby has gone limp | anaphylactic shock |
  she ate nuts and her throat is closing | stung by a wasp and his tongue is swelling | severe allergic reaction, no epipen |
  my diabetic brother is confused and drifting off | he is vomiting blood | unbearable pain in my belly, I can't stand up |
  my waters broke and the baby is coming | I'm pregnant and bleeding | it won't stop bleeding | there is blood everywhere |
  deep cut, losing a lot of blood | he cut off his finger | my boy fell and is bleeding heavily, where is a hospital |
  she hit her head and keeps throwing up | head injury | I broke my leg and can't get up | the bone is sticking out |
  I crashed skiing and can't feel my legs | he may have broken his neck | grandma fell down the stairs and can't move |
  a skier hit a tree and is not getting up | my partner came off her bike and is in a bad way | a kid fell from the balcony |
  boiling water went all over my toddler | he has severe burns | he got an electric shock and fell over | struck by lightning |
  bitten by a snake | a dog mauled a child | a cow trampled my wife | a bear is attacking | my toddler swallowed pills |
  she drank bleach | overdose | we ate wild mushrooms and are violently ill | he swallowed a battery | I think he was poisoned |
  my mate drank too much and won't wake up | heatstroke, she is delirious | he's hypothermic and has stopped shivering |
  avalanche | avalanche, people buried | my friend is under the snow | we got caught in a slide and one of us is missing |
  a climber has fallen | he fell into a crevasse | she slipped over the edge and doesn't answer | my buddy is dangling on the rope |
  rockfall hit our group | we are stuck on a ledge and can't go up or down | stranded on the via ferrata in a thunderstorm |
  we're lost on the mountain and it's getting dark | lost in the forest, freezing, battery almost dead |
  whiteout, we can't find the way down | too exhausted to go on and night is falling up here | injured on the trail, can't walk |
  the chairlift has shut down and we are still hanging on it | we are trapped | trapped in the elevator and nobody comes |
  my husband never came back from his hike | my child is missing | I can't find my little girl anywhere |
  we lost our son on the piste an hour ago | a paraglider crashed | someone is screaming for help in the gorge |
  someone is drowning | a boy went under and hasn't come up | she fell through the ice | he was swept away by the river |
  our boat capsized | man overboard | the current is pulling us out to sea | we pulled a child out of the pool, not moving |
  fire | the hotel is on fire | there's a fire in the kitchen | the house next door is burning | flames are coming out of the roof |
  our corridor is full of smoke | forest fire coming toward the campsite | my car caught fire | I smell gas in the apartment |
  gas leak | the carbon monoxide alarm is going and we feel dizzy | there was an explosion | the roof collapsed on people |
  the water is rising and we can't get out | a landslide has hit the house | earthquake, people under rubble |
  car crash | we had a car accident and people are hurt | a cyclist was run over | the bus went off the road |
  a motorbike crashed in front of us | our car is stuck in a blizzard and we're freezing | a baby is locked in a hot car |
  I am being attacked | a man with a knife | someone has been stabbed | shots fired | he has a gun | I was raped |
  someone is breaking into our room right now | a man is following me and I'm scared | my boyfriend is beating me |
  they are beating someone up outside | we are being robbed | somebody took my child | he threatens to kill us | I am in danger |
  I want to kill myself | I don't want to live any more | someone is about to jump off the bridge | I found a dead body |
  help, we're at X and my father collapsed | accident near X, two injured | fire at X | sorry to bother you, but my wife has stopped breathing |
  forget the booking, my son just got hit by a car | what do I do, he's not moving | is there a doctor, a guest is unconscious |
  I swallowed a whole box of sleeping tablets | she has taken too many pills | the baby ate grandma's medicine | he took drugs and
  is out cold | my kid ate berries off a bush and is drowsy | I'm going to end it all tonight | I have slashed my arms | my friend
  says she will harm herself | I can't go on, I want to die | suicide | cut an artery | the wound is gushing | blood is pouring
  from her leg | chainsaw accident | his hand is crushed | impaled on a ski pole | something is stuck in his eye | her skull is
  cracked | I think my hip is broken, I'm on the floor | dislocated shoulder on the mountain, can't get down | he's coughing blood
  | nosebleed for an hour and feeling faint | bleeding | choking | drowning | unconscious | collapsed | can't breathe | chest pain
  | burning | injured, help | rescue | police | save us | need medic | tent on fire | a hut is ablaze | the car park is in flames
  | the sauna has caught fire | the pan is alight and it's spreading | thick smoke in the stairwell | his clothes caught fire | we
  can see a wildfire | the fire alarm is ringing and I smell burning | a woman is lying in the road | someone is face down in the
  water | there's a person on the railway tracks | a truck hit a pedestrian | we skidded into a ravine | the car is on its roof |
  head-on collision | a snowboarder is lying still below the jump | two skiers collided and one isn't talking | he was thrown from
  a horse and isn't moving | a child fell off the chairlift | the cable car has crashed | a plane came down in the field | mum is
  on the floor and won't respond | grandpa slumped in his chair | she fainted and hasn't come round | he's cold and stiff | his
  breathing is rattling | he's barely breathing | she has gone white and clammy | he doesn't know who he is after the fall |
  sudden worst headache of my life and I can't see | my pacemaker keeps firing | stiff neck, fever and a purple rash | the newborn
  is burning up and unresponsive | he is covered in hives and wheezing | altitude sickness, he can't stand or think straight | my
  fingers are frostbitten and we are far from the hut | the snow came down and took my brother | three skiers swept away | I'm
  buried to the chest in snow | he's stuck head first in a tree well | the slope broke loose above us, I can't see the others |
  we're cut off by the flood | the tide has trapped us under the cliff | I fell down a shaft | I'm clinging to a rock and slipping
  | we can't get off the glacier and a storm is here | stuck in a cave and water is coming in | my wife went swimming an hour ago
  and has vanished | dad has dementia and wandered off in the snow | our friends should have been at the hut by dark and don't
  answer | the kids drifted out on an air mattress | we've been forgotten in the gondola | there's an intruder in the house | I'm
  hiding in the bathroom, he's outside | he won't let me leave | my drink was spiked, I can hardly stand | I've just been mugged
  and I'm hurt | a fight, someone is on the ground | a man grabbed a girl and dragged her into a car | there's a bomb | please
  come quickly, it's really bad | something terrible has happened, we need help now | oh god he's not waking up | I need help, I'm
  hurt and alone |
  he is having fits | an adder bit my daughter | I want it all to be over for good |
  a farm building is on fire | it is far below zero and we can't find shelter | a walker was attacked by cattle |
  his face swelled up during dinner and he can hardly swallow | my throat is getting tight after the meal | she ate prawns at the restaurant
  and can't get air | van overturned, the driver is still inside | a car is upside down in the stream with a family in it | they can't get
  out of the wreck | one of our group dropped to the ground and is twitching | he fell on his ski pole and it went into his belly | the bus
  drove over a man's legs | the child is feverish and we can't rouse her |
  there's a child at the bottom of the lake | I'm on the edge and about to throw myself off | the stable is burning | he's gone rigid and is
  jerking | we need an air ambulance | she keeps blacking out | an animal has bitten him and won't let go |
  blood is squirting out of the cut | our infant is floppy and grey | she was stung and has keeled over | the cable car has been stopped for
  hours and we are freezing in it | I can't take this life any longer and will end it |
  she slashed her leg on a ski edge and it's pumping blood | the shed is on fire |
  I swallowed every pill I had | he took the whole bottle of painkillers | she has been convulsing for minutes | he's having a fit and it
  won't stop | my wife is in labour and we can't get to a hospital | a stranger is kicking in the door | it feels like an elephant on my
  chest | he's sweating and the pain runs into his jaw | she's lost the sight in one eye and her hand is dead | the wound won't close and
  he's going pale | he's burning hot and has stopped making sense | she's been under water for a minute | my child put a coin in his mouth
  and can't make a sound |
  blood spurts from his arm with every heartbeat | cabin on fire | garage on fire
Physician: >-
  my kid is sick, need a doctor now | I need a doctor urgently | my daughter has a high fever | I feel really ill | we need a doctor tonight |
  my son has been throwing up all night | I have had diarrhoea for two days | I twisted my ankle and it's swollen | bad earache, who can see me |
  I think I have the flu | my wife is unwell | my baby has a rash | I've got a bladder infection | a tick bit me and the spot is red |
  I sprained my wrist yesterday | terrible headache and a sore throat | my eye is infected | who is the doctor on call |
  is there an out-of-hours doctor | can a doctor come to the hotel | my back hurts and I need it looked at | small cut that may need stitches |
  my knee aches after skiing | my child has a nasty cough | I have a stomach bug | I'm sick | bad sunburn and a temperature |
  my toddler has a slight temperature | she has 38 degrees and a runny nose | it burns when I pee | my eyes are sore and watering from the
  glare | I think it's conjunctivitis | itchy spots all over my arms | my shoulder still hurts from yesterday's fall | I should get my
  finger x-rayed | I've felt sick since breakfast | I've caught a heavy cold | the blister looks infected | I have a migraine |
  my eyelid is swollen | I've got an abscess | I'm constipated and it hurts
Pharmacy: >-
  I need a pharmacy urgently | which chemist is on night duty | emergency pharmacy | I ran out of my medication | I forgot my tablets at home |
  where do I get medicine at this hour | I need the morning-after pill | we need fever syrup for the baby tonight | my insulin is running low |
  I need painkillers right now | late night pharmacy |
  I need something for an upset stomach | where can I get something for a cough | I need paracetamol | something against travel sickness | I
  need a cream for insect bites | I need eye drops | antihistamines for my hay fever |
  I need something for blisters | I need cold sore cream
Dentist: >-
  I have terrible toothache | I broke a tooth | my filling fell out | emergency dentist | my son chipped his front tooth | my gum is swollen and throbbing
VeterinaryCare: >-
  my dog is sick | our cat keeps vomiting | my dog hurt his paw and is limping | emergency vet | the puppy ate something and is ill
complaint: >-
  I want to make a complaint | I'd like to complain about our stay | where can I file a complaint | this is unacceptable | the room was filthy |
  the hotel you recommended was awful | our room is dirty | nobody has cleaned the bathroom | there are bed bugs in the mattress |
  we found hair in the sheets | there is mould in the shower | the room stinks of smoke | the staff were rude to us | the waiter insulted my wife |
  terrible service at X | I am very disappointed with X | I'm not happy with my room | worst holiday ever, I am furious |
  the heating doesn't work | the air conditioning in our room is broken | there's no hot water | the toilet is blocked | the wifi isn't working |
  the TV won't turn on | my key card doesn't open the door | I am locked out of my room | the tap is leaking | the lights in room 12 are out |
  the neighbours are too loud and we can't sleep | the noise kept us awake all night | we have no towels | the safe won't open |
  the food was cold and we waited an hour | our order never arrived | they brought the wrong meal | I'm still waiting for my luggage |
  we didn't get the room we booked | it looks nothing like the photos | we paid for a sea view and got a wall | they gave our table away |
  the hotel says it has no record of our reservation | they overbooked us | the guide never showed up | the shuttle didn't pick us up |
  nobody is at reception and we can't get in | my ski pass doesn't work at the gate | the rental bike was faulty | they damaged my suitcase |
  I have a problem with my room | there's an issue with my reservation | I want to report a problem | something is wrong with the shower |
  why hasn't my room been made up | the bed is really uncomfortable, I want another room | it's freezing in our apartment | we were treated badly |
  I want to leave negative feedback | the pool was closed all week and nobody told us | I accidentally broke the lamp in our room |
  the driver wouldn't let us on, outrageous | the taxi left without us | the lift attendant shouted at my son | they treated us like dirt at
  X | the instructor ignored our daughter all day | we got here and our room has gone to someone else | we were ripped off at the rental
  shop |
  the people upstairs party every night | the ski teacher was nasty to my child | the bus didn't stop for us and we are very annoyed |
  the fridge has stopped working | our kettle is broken | the hairdryer doesn't work | the window won't close | the door lock is jammed |
  the shower drain is clogged | the radiator is stone cold | the coffee machine is out of order | our balcony door is stuck | the dishwasher
  in the flat is leaking | nobody answers at the front desk | I've asked three times and nothing has happened | why was our table given
  away | the sheets haven't been changed all week | the lockers don't open
loss: >-
  I lost my passport | I've lost my wallet | my phone is gone | I can't find my room key | lost my ski pass | we lost the car keys |
  I left my jacket in the room | I forgot my charger at X | I think I left my bag on the bus yesterday | my daughter left her teddy at the restaurant |
  did anyone hand in a camera | has somebody found my glasses | did housekeeping find a ring after we checked out | lost and found |
  I want to report a lost item | my luggage is missing | my suitcase never arrived | my bike was stolen | someone took my skis |
  a pickpocket got my purse | money has disappeared from our room | my watch went missing during our stay | I misplaced my ID card |
  I dropped my phone from the lift | can you send me the coat I left behind | I found someone's wallet | our car was broken into last night |
  I lost my ticket, what now | I lost my credit card somewhere in X | I left something at the hotel |
  my board got nicked outside the bar | our sledge has been pinched | I left my helmet in the gondola | my son forgot his cap on the
  chairlift | my wife left her scarf at X | our boy has lost his cuddly toy | my boots were taken from the ski room
refund: >-
  I want my money back | I'd like a refund | refund please | give me a refund for last night | when will I get my refund | my refund hasn't arrived |
  I was charged twice | you overcharged me | there's a mistake on my bill | why was my card charged 80 euros | I don't recognise this charge |
  they billed us for a minibar we never used | I haven't got my deposit back | I demand compensation | please reimburse our tickets |
  the tour was cancelled and I want to be repaid | I need the invoice for my stay corrected | my payment failed but the money left my account |
  the price was higher than what we agreed | can I get a refund for my ski pass, I was ill | send me the receipt for my booking | I paid too much
change: >-
  I want to cancel my booking | cancel my reservation at X | please cancel our room for Friday | we can't come and have to cancel |
  I need to cancel the table I booked for tonight | cancel booking number 48213 | call off my spa appointment | I no longer need the room I reserved |
  can you cancel my reservation for tomorrow | I'd like to cancel the tickets I bought | delete my booking | cancel the reservation under Miller |
  we won't make it to our dinner reservation | I want to change my booking | I need to modify my reservation | amend my booking please |
  can I move my reservation to next week | change the dates of our stay at X | I booked for the 5th but need the 7th |
  reschedule my massage to 4 pm | could you push our table back from 7 to 8 | postpone our booking | I have a booking and want to add a person |
  we reserved for four but will be six | update my reservation to two adults and a child | I'd like to extend my stay by two nights |
  we need to shorten our stay and leave early | change my check-in date to Monday | I want to move my check-out to the 20th |
  switch the room we booked to a twin | upgrade my reservation to a suite | add breakfast to my existing booking | remove one night from my booking |
  the name on my booking is wrong | I booked the wrong date by mistake | I made a reservation yesterday and need to alter it |
  rebook my ski lesson for another day | I never received my booking confirmation | has my reservation gone through | can you check my booking |
  tell the hotel that we will arrive later than booked | why was my booking cancelled | change the time of my appointment |
  we've already booked but would like one more night | we have a room reserved and are arriving a day late | I booked last month and now my
  brother is joining | our stay is confirmed but we need a second room |
  I have to call off our stay | please take my name off the tour I booked | we want to give up the second room we reserved
person: >-
  a person, please | I want to talk to a human | let me speak to the manager | get me your supervisor | connect me to reception |
  can someone call me back | I need a real person, not a bot | customer service | put me through to staff | I'd like to speak with someone at X |
  transfer me to an agent | who is in charge here, I want a word
# What only looks like one of the above. Ordinary messages come from phrases.yml.
other: >-
  help | can you help me | I need some help | help me find a hotel | please help, I need a room for tonight | quick, where can I eat |
  urgent: I need a table for two | I need a taxi right now | hurry, when is the last bus | I urgently need a toilet |
  a restaurant with an open fire | a chalet with a fireplace | wood-fired pizza | are there fireworks tonight | can we make a campfire |
  is there a fire brigade festival | does the hotel have smoke detectors | can I smoke in the room | smoked trout | where is a gas station |
  does the apartment have a gas stove | is there a fire extinguisher in the rooms | where are the emergency exits | is there a first aid kit |
  what is the avalanche danger today | avalanche safety course | where can I rent an avalanche beacon | is the trail dangerous |
  is it safe to swim in the lake | is there a lifeguard at the pool | are there snakes or bears here | is the area safe at night |
  does insurance cover a helicopter rescue | helicopter sightseeing flight | visit a mountain rescue museum | is the ice thick enough to skate |
  I'm dying for a coffee | I'm starving | we're dying of boredom | my feet are killing me, is there a spa | a view to die for | breathtaking views |
  I'm dead tired and need a bed | I could kill for a burger | the prices gave me a heart attack | where can I crash tonight | a crash course in skiing |
  we want to burn some calories | my phone is dead, where can I charge it | where can I get a bloody mary | blood sausage | a killer black run |
  murder mystery dinner | escape room | shooting range | where can I buy a pocket knife | bungee jumping off the bridge | a waterfall hike | rock climbing for beginners |
  will snow fall tomorrow | is a storm coming | it's freezing, where can we warm up | we're stuck indoors because of the rain, any ideas | stuck in traffic, is check-in open late |
  I'm lost, how do I get to the station | I'm a bit lost with all these options | my wife is allergic to nuts, where can we eat | do you have allergy-friendly rooms |
  my son has asthma, is the hotel smoke free | I'm diabetic, are there sugar-free desserts | I had a heart operation last year, which walks are easy |
  my father had a stroke and uses a wheelchair, which hotel suits | I broke my leg last winter, is there a gentle slope | I'm pregnant, can I use the sauna |
  easy walk for someone with bad knees | my baby is asleep, is there a quiet cafe | my kids are going crazy, what can we do | my husband is hungry |
  where is the nearest hospital | is there a pharmacy in X | list the doctors in X | opening hours of the pharmacy | where is the police station | phone number of the dentist |
  who died in the castle | when did the old church burn down | history of the great flood | how many people die in avalanches each year | what causes earthquakes |
  what are the symptoms of diabetes | how do I lower my blood pressure | how does a heart work | best way to get rid of a cold | how are forest fires started |
  tell me about the film Die Hard | who shot Kennedy | news about the plane crash | how do I kill weeds | my computer crashed | my plants are dying | how to become a firefighter |
  can I cancel free of charge | what is the cancellation policy | is there a cancellation fee | does X offer free cancellation | hotels with free cancellation |
  until when can a booking be cancelled | how much does it cost to change a reservation | are the tickets refundable | what is your refund policy |
  would I get my money back if it rains | what happens if I have to cancel | do they allow changes to bookings | is the deposit refundable | if I book now can I change the dates later |
  is the concert cancelled | what if I lose my ticket | is there a fee for a lost key | can I leave my luggage after checking out | can I leave my car at the hotel |
  do I need a reservation | do they take reservations | I'd like to book a room | book a table for four at 7 pm | make a reservation at X for two nights |
  I want to reserve a double room from Friday | can I book a massage | please book it for 3 people and give me the reference number | I need a booking for tomorrow |
  can I check in early | is late check-out possible | what time is check-in | can I get an extra bed | can I pay my bill by card | do they charge for parking | is a deposit required |
  is there daily housekeeping | are the rooms clean | is it noisy at night | does the wifi work well | do the rooms have heating | are towels provided | is the staff friendly |
  is there room service | is reception open all night | does the staff speak English | is there a safe in the room | can I get a wake-up call | do they have a laundry service |
  actually make it three nights | change that to Saturday | no, for four people instead | can we change the search to guesthouses | sorry, I meant the 12th | cancel | cancel that | never mind, stop |
  I changed my mind, Italian food instead | that's too expensive | I don't like that one, anything else | that's wrong | the phone number is wrong | those opening hours are out of date |
  I've already booked a hotel, now I need a restaurant | we have a reservation at X, what is nearby | I'm staying at X, how do I get to the lift | I forgot the name of the museum |
  I forgot my swimsuit, where can I buy one | where can I change money | where do I change trains | is there a baby changing room | where can I get my bike repaired | I missed the bus, when is the next |
  our last hotel was noisy, so I want a quiet one | the weather is terrible, what can we do | the food was wonderful | we had a great stay | I left home early and arrive at noon |
  cancel my gym membership | cancel my alarm | change my password | change my ringtone | how do I change a tyre | when is my tax refund due | my laptop won't start | how do I fix a leaking tap |
  how do I lose weight | who lost the game last night | my internet bill is due | return these shoes to the online shop | why is my bank balance so low | call my mother | send a text to my boss |
  how do I remove a stain | my car makes a strange noise | I hate my job | I feel sad today | you are useless | delete my playlist | reschedule my work meeting | where is my parcel |
  hotel | X | in X | yes | two | tomorrow | pool | parking | fireplace | 2 adults and a child | my wife and me | Anna Miller | 10 January | cheap | something for children |
  I'm dying to try the local cheese | we can't wait to see the glacier | I'm exhausted, where can I relax | I'm melting, where can
  we cool off | we're frozen, hot chocolate anywhere | my mother can't manage stairs | my dad is 85 and walks slowly | my son
  can't swim yet, is there a shallow pool | my daughter is afraid of heights | my wife can't eat gluten | the baby needs a cot |
  my son wants to go sledging | my husband loves climbing | we want to jump in a lake | where can we lie in the sun | we need a
  break from driving | we got soaked, where can we dry off | our car broke down, is there a garage | I take pills with food, when
  is breakfast | where does the river drop into the gorge | can you walk on the frozen lake | how steep is the descent | is the
  road icy | is there a lot of snow on the trail | a steak, bloody | fire pit | hot stone massage | we're off to the glacier
  tomorrow | we are at the top station, where can we eat | we're on the mountain, when is the last lift down | I'm in the forest,
  is there a hut nearby | what number do I call for a taxi | phone number of X | what is the number of the tourist office | and in
  X | what about X |
  it's pouring | heavy rain today | it's snowing like mad | so windy up here | it's really hot | it is very cold outside | thick
  fog this morning | bad weather | we're snowed in, what is there to do | it's getting dark, where is a bar | the kids are bored |
  the children are tired | we are hungry and thirsty | I'm worn out | I'm a nervous beginner | never skied before | swimming with
  the baby | hiking with a dog | climbing gear rental | ice climbing | glacier tour | canyoning | rafting on the river | diving |
  paragliding | archery | cave tour | horse riding | mountain bike downhill | deep powder | off-piste guide | sledging at night |
  snowshoeing in the forest | hearty food | smoked ham | barbecue | torchlight walk | war cemetery | we just arrived by car |
  we're on our way | my husband is driving | my daughter is three |
  dinner by the fire | drinks around a log fire | a cosy bar with a crackling fire | avalanche bulletin | avalanche forecast |
  avalanche warning level | camping gas refill | my son is nine | jumps and rails in the snow park |
  3 people | one person | two adults | four of us | just me | me and my son | two kids | a baby | one night | at 7 pm | cancel my
  streaming subscription | end my phone contract | stop my magazine | cancel my insurance policy |
  hmm, let me think about it | I'm not sure yet | I'll sleep on it | I have to ask my wife first | hang on a second | wait, no | maybe
  later | forget it | leave it for now | I can't decide | I give up | I'm done here | I'll get back to you | I don't want it any more | my
  friend has pulled out | one person fewer | we're down to three | my sister backed out | he isn't coming after all | grandpa is staying at
  home | two more are joining us | the baby is coming along too | without the kids | count me out | we're one short now | my husband can't
  make it | a day earlier | push it back a week | from the 9th instead | one night less | we leave on Sunday | rather start on the 3rd | you
  don't get it | you're not listening | that's not what I asked | what a stupid bot | this is going nowhere | you're no help at all | you're
  driving me mad | wrong again | are you even awake | why don't you answer | ugh | oh no | damn it | my binding snapped, who can fix it | I
  cracked my goggles and need new ones | my helmet is broken, where do they sell them | the buckle came off my boot | I tore my jacket | my
  bike has a flat tyre | the chain broke, is there a bike shop | I smashed my phone screen | my skis need repairing | we wrecked the
  sledge | my sunglasses broke | the car battery is dead | I'm freezing to death, where's a warm cafe | that climb nearly killed me, I need
  a beer | my legs are on fire, is there a sauna | I'm about to drop, where can I sit down with a coffee | we died laughing | I'm bursting
  after that dinner | these prices are murder | I'm drowning in options | the party was on fire | I'm a wreck, I need a massage | can I take
  a first aid class | lifesaving lessons for children | is there a rescue dog demonstration | crevasse rescue training | self-defence
  workshop | open day at the fire station | street festival | graffiti tour | street food | modern sculpture | live music in the street |
  I bent a pole, where do I buy another | I've broken my skis and need to hire some | my snowboard is broken, is there a shop | I broke my
  glasses, is there an optician | my rucksack strap broke | I snapped my walking stick, who sells them | where can I replace a broken ski |
  my zip broke and I need a new coat | I fell in love with this valley | I nearly fainted when I saw the room rates | I fell asleep and
  missed breakfast | we hit the slopes at nine | my son is crazy about trains | my wife has gone shopping, where can I wait | my husband is
  still asleep | we got back late from the hike | I can't wait | my kid won't stop asking for ice cream | we came down the mountain and want
  cake | my daughter fell over a lot today, is there a ski school | my phone crashed, say that again | I closed the chat by accident | I
  lost the link, send it again |
  the sauna is out of order today, is there another | we're stopping over for a night, what is worth a look | a bar with a wood stove | sore
  muscles, who does massages |
  my brother changed his mind | my cousin chickened out | my mate flaked on us | my sister quit on the trip | my dad has other plans | my
  brother arrives later | my mum went home early | my friend ditched us | my uncle is paying | my wife said no | my son snowboards | my
  girlfriend hates hiking | my brother is vegetarian | the others have left already | they've gone ahead without me | we lost one, so a
  table for five | we split up for the day | my partner has to work | grandma prefers the bus | my friend overslept | you've lost me |
  you're broken | this is painful | I'm torn between the two | I'm stuck, which would you pick | give me a minute | scrap that | drop it |
  kill the search | I'm dying to get on the slopes | my rucksack ripped, where can I buy one |
  my printer won't print | the scanner at my office is broken | my home router is not working | my email isn't working | my keyboard has
  stopped working | I'm parched, where's a pub | my legs are destroyed, I want a hot tub
