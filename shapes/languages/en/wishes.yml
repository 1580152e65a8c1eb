# What tells a wish from chatter. Entries are parted by bars, and the words of a wish stand between stars.
nouns: >-
  rooftop bar | kettle | minibar | bathtub | bunk beds | cot | ironing board | hairdryer | blackout curtains | fireplace
  | hammocks | kitchenette | microwave | laundry service | airport shuttle | concierge | late checkout | room service |
  EV charger | bike rental | ski storage | boot dryer | tennis court | billiards | dartboard | bowling alley | karaoke |
  live jazz | piano | dance floor | playground | trampoline | babysitting | high chairs | petting zoo | alpacas | pony
  rides | yoga classes | archery | climbing wall | zip line | kayaks | private jetty | sun loungers | lake view |
  courtyard | orchard | vineyard | library | coworking desks | printer | projector | ballroom | chapel | lockers |
  cloakroom | audio guide | gift shop | planetarium | dinosaur skeletons | mummies | frescoes | tapestries | armour |
  steam engines | pottery workshop | braille labels | waterfall | suspension bridge | picnic tables | benches | drinking
  fountain | signposts | caves | wildflowers | summit cross | oysters | lobster | ribeye steak | pancakes | waffles |
  fondue | dumplings | pumpkin soup | cheesecake | scones | Sunday roast | salad buffet | tasting menu | craft beer |
  cider | cocktails | single malt | oat milk | matcha | smoothies | happy hour | pub quiz | board games | postcards |
  fridge magnets | vinyl records | antiques | umbrellas | sunscreen | batteries | wool blankets | candles | honey |
  phone repair | engraving | Netflix | PlayStation | slippers | walk-in shower | mosquito nets | barbecue | fire pit |
  telescope | golf course | casino | barber | toilets | loyalty card | student discount | packed lunches | skyline
  panorama | escape room | aquarium | free refills
adjectives: >-
  quiet | romantic | indoor | modern | shady | cosy | historic | adults-only | rustic | secluded | lively | spacious |
  tiny | sunny | minimalist | medieval | baroque | family-run | eco-friendly | organic | halal | kosher | smoke-free |
  soundproof | renovated | trendy | old-fashioned | quirky | elegant | casual | candlelit | underground | floating |
  heated | covered | flat | steep | paved | circular | strenuous | uncrowded | interactive | educational | contemporary
  | handmade | second-hand | spicy | low-carb | dairy-free | gay-friendly | child-safe | south-facing | wooden | haunted
  | bilingual | self-catering | all-inclusive | independent | scenic | refundable
clauses: >-
  that takes *bitcoin* | where we can *watch the sunset* | for a *bachelor party* | designed by *a famous architect* |
  on *the high street* | that accepts *American Express* | with *connecting rooms* | without *stairs* | away from
  *traffic* | overlooking the *harbour* | where the staff *speak Japanese* | that *roasts its own coffee* | for a
  *marriage proposal* | inside a *former monastery* | run by *volunteers* | powered by *solar panels* | that shows
  *rugby* | where I can *work on my laptop* | suitable for *toddlers* | popular with *backpackers* | that serves
  *venison* | where you can *pick strawberries* | next to a *stream* | surrounded by *meadows* | built in the *1920s* |
  featured in a *Bond film* | with no *dress code* | that allows *flash photography* | for *absolute beginners* | that
  offers *gift vouchers* | dedicated to *aviation* | about *Roman coins* | where kids can *feed goats* | that has
  *feather-free pillows* | above the *tree line* | reachable by *cable car* | that doesn't need a *deposit* | with a
  *thatched roof* and *oak beams* | for our *silver anniversary* | to *host a conference* | that *delivers* |
  specialising in *seafood* | where we could *pitch a tent* | that isn't *part of a chain* | known for its *cinnamon
  buns* | catering to *motorcyclists* | with somewhere to *dry wetsuits* | which sells *stamps* | where *locals hang
  out* | facing the *cathedral* | that lends *binoculars* | ideal for *birdwatching* | with *king-size mattresses* | lit
  by *lanterns* | where I can *bring my own bottle* | that does *afternoon tea* | for *twenty colleagues* | tucked down
  an *alley* | free of *background music* | that has won a *sustainability award* | with either *squash* or *badminton*
  | where one can *learn to weave* | on an *island* | that supports *contactless check-in* | big enough for a *coach
  party* | where they *cook at the table* | to *spot marmots* | with a *female chef* | that *ships abroad* | good for a
  *rainy day*
sentences: >-
  my wife is *allergic to nuts* | it has to be *indoors* | and how do I *buy a tram ticket*? | is *tipping* expected? |
  we need *two bathrooms* | I can't stand *cigarette smoke* | our son is obsessed with *tractors* | a *garden* would be
  a bonus | nothing too *touristy* please | we're bringing a *pram* | do they provide *towels*? | I'm *afraid of
  heights* | must have a *night porter* | can we *pay in dollars*? | my dad is *diabetic* | we'd love to see *ibex* | no
  *carpets* if possible | I need an *invoice for my employer* | also, where can I *exchange currency*? | ideally on the
  *ground floor* | we'll be *arriving after midnight* | is there a *cash machine* around? | I don't eat *pork* | the
  *portions* should be *huge* | will it *snow*? | could they arrange a *birthday cake*? | we want to *sit by the window*
  | avoid *motorways* | my partner uses *sign language* | I have to *refrigerate my medication* | how long is the
  *queue*? | we prefer *twin beds* | bonus points for a *jukebox* | it mustn't be *muddy* | I'd like to *try
  paragliding* too | are *drones* permitted? | my *knees can't handle descents* | please exclude *hostels* | *free
  cancellation* is essential | we're towing a *caravan* | she really fancies *truffles* | what's the *taxi fare*? | I'm
  a *light sleeper* | the teenagers insist on *table football* | do I need *crampons*? | we hate *waiting for a table* |
  make sure there's a *safe* | is the *tap water drinkable*? | I collect *Marriott points* | hopefully they have *decaf*
  | can you *call me a cab* afterwards? | the baby needs a *changing mat* | *privacy* matters most to us | I want to
  *practise my violin* there | anything but *fast food* | we're mad about *Impressionism* | should I pack a *raincoat*?
  | it needs *mobile reception* | I get *seasick*, so no *boats* | oh, and *fresh flowers* on arrival
chatter: >-
  hello there | good morning | hey, how's it going? | hiya | greetings | thanks a million | much appreciated | cheers
  mate | many thanks in advance | you're a lifesaver | that's very kind of you | sorry to bother you | apologies for the
  typos | excuse my poor English | my mistake | oops, pressed send too early | pardon all the questions | I can't make
  up my mind | we're still undecided | hmm, let me think | I'm torn | no idea where to start | we haven't planned
  anything | I'm not fussy | whatever works | either way is fine | that looks promising | not quite what I meant | okay,
  got it | fair enough | wow, that was quick | interesting, I didn't know that | perfect, that's sorted | never mind |
  scratch that | let's try again | makes sense | right, moving on | brilliant stuff | oh well | it's our first visit |
  we're on holiday | I'm just passing through | we've come a long way | I recently retired | I'm a nurse by trade | we
  finally got some time off | a friend told me about you | I grew up abroad | we used to come here years ago | I'm the
  organiser, apparently | my sister put me in charge | we needed a break | I'm new around here | we're tourists,
  obviously | I'm visiting relatives | any ideas? | what do you reckon? | suggestions welcome | I'm all ears | surprise
  me | your call | I trust your judgement | what would you do? | any pointers would help | you're the expert | thoughts?
  | I'm so excited | we can't wait | this is going to be epic | counting down the days | it's a dream come true | yay |
  really looking forward to it | everyone raves about this region | we're loving it so far | what a gorgeous part of the
  world | hope you're well | have a lovely day | bye for now | talk soon | kind regards | take your time | no pressure |
  just curious | quick question | one more thing | before I forget | this may sound silly | bear with me | I've never
  used a chatbot | are you still there? | googling got me nowhere | my guidebook is useless | there's too much choice |
  I'm hopeless at planning | I'll run it past the others | we'll sleep on it | fingers crossed | haha, fair point | long
  story | that's all really | hope that's clear | I'm only browsing | asking for a friend | we were chatting about it
  earlier | I'll jot that down | you've been so patient | here goes nothing | don't worry if not
asking: >-
  I'm looking for | could you recommend | please display | pull up | locate | run a search for | find me | show us | I
  need | we'd like | gimme | hook me up with | point me towards | I'm after | we're hunting for | can you dig up | track
  down | kindly suggest | I wish to enquire about | would you be so good as to name | do you happen to know | is there |
  got any leads on | I fancy | we're in the market for | help me choose | fetch | retrieve | query the database for |
  list | bring up | look up | check for | scout out | I was wondering whether you knew | any chance of | how about |
  where might one find | I am searching | please to tell me | I want know | you have maybe | we require | I'd be
  grateful for details of | direct me to | steer us to | sort me out with | rustle up | I could do with | I'm dying for
  | we're keen on | my mission is to discover | pick out | propose | identify | give me the lowdown on | I'm trying to
  get hold of | put forward | shortlist | filter for | browse for | let's see | what's your tip for | I'd welcome advice
  on | seeking | throw me | can you think of | we were hoping for | send over info about | I'm on the lookout for
praise: >-
  nice | decent | suitable | recommended | possible | particular | good | great | lovely | fine | excellent | wonderful
  | fantastic | awesome | amazing | proper | solid | appropriate | fitting | worthwhile | pleasant | superb | terrific |
  fabulous | brilliant | specific | certain | potential | acceptable | okay | delightful | splendid | enjoyable |
  half-decent | promising
tails: >-
  that you would recommend | if there is any | to check out | for our upcoming trip | worth considering | if you don't
  mind | when you get a chance | that comes to mind | you think we'd like | to start with | of some sort | or something
  | for us | if possible | that might do | to have a look at | from your list | that you know of | for my stay | while
  we're here | just in case | as an option | of your choosing | that fits the bill | to try | that won't disappoint | in
  your opinion | by any chance | for the holiday | you can vouch for | to add to our plans | off the top of your head |
  whichever you prefer | that does the job | for inspiration | to keep in mind | if it's no trouble | as mentioned | for
  a change | we might enjoy | in your database | to go to | worth a shot | real quick | that you'd pick yourself
off_topic: >-
  what's the price of gold? | how do I improve my credit rating? | I can't open this zip file | why does my dog eat
  grass? | write a heist story set in a museum | conjugate the Italian verb essere | teach me to parallel park | is an
  asteroid passing near Earth? | best laptop for programming | what is a thread pool? | how do I train a neural network?
  | summarise the book Moby Dick | how are stars formed? | who sang Hotel California? | draft a business plan for my
  restaurant | centre a table in CSS | my menu bar has disappeared | explain the Fed's rate hike | what is an audit
  trail? | close a support ticket in Jira | how does castling work in chess? | add a click event in JavaScript | create
  a view in SQL | make room on my hard drive | cheap ways to insulate a loft | who won the Tour de France? | review my
  cover letter | how do I pass the bar exam? | is time travel possible? | enable the guest account on Windows | recipe
  for French toast | map a function over an array | get stains out of a bed sheet | start an Etsy shop | what does the
  Federal Reserve do? | solve 3x plus 7 equals 22 | tell me a joke | compose a haiku about autumn | what causes
  inflation? | my boss keeps ignoring me | how do vaccines work? | unclog a kitchen sink | who invented the telephone? |
  do you have feelings? | reset my Gmail password | what's the meaning of life? | why are my basil leaves yellow? |
  explain the offside rule | convert ounces to grams | should I text my ex? | define photosynthesis | help with my tax
  return | name ideas for a podcast | how do I knit a scarf? | when did the Ottoman Empire fall? | tune a ukulele |
  what's my horoscope? | beat the Ender Dragon | how can I stop procrastinating? | proofread this paragraph | are
  octopuses intelligent? | generate a random number | my dishwasher is beeping | synonyms for happy | build bigger
  biceps | how are senators elected? | pretend you're a pirate | difference between mitosis and meiosis | can a landlord
  evict me without notice? | interpret my dream about teeth
local: >-
  how much is a bus fare? | do I have to validate my ticket? | is there a weekly travel pass? | do children ride free? |
  how much should I tip? | can I drink from the tap? | which plug adapter do I need? | what's the mains voltage? | where
  can I leave my suitcases? | how do I get a SIM card? | are there roaming charges? | what currency is used? | are cards
  widely accepted? | do ATMs charge fees? | is it safe to walk at night? | are pickpockets a problem? | what's the
  emergency number? | how do I see a doctor? | is my prescription valid here? | do I need a visa? | must I carry ID? |
  how does the tourist tax work? | can I claim back VAT? | is wild camping legal? | what's the speed limit? | are winter
  tyres compulsory? | how do I pay road tolls? | does Uber operate here? | can I take a bicycle on the train? | what's
  the drinking age? | is smoking banned outdoors? | how do people greet each other? | is haggling rude? | will I get by
  with English? | should I cover my shoulders in church? | how do I sort the rubbish? | I lost my passport, what now? |
  are ticks a risk? | do I need a fishing permit? | what time zone is this? | how much cheese can I take through
  customs? | is a transport strike planned? | how do I contest a fine? | what's postage to Canada? | who pays for
  mountain rescue?
