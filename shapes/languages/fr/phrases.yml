# Whole sentences, parted by bars. The encoder carries English's over, so a few of each kind are enough. Model-written.
greet: "bonjour | Bonjour ! | salut | bonsoir | coucou | bjr | salut, ça va ? | bonjour à vous | allô | bonjour, comment allez-vous ? | bonsoir à tous | salut
  toi | y a quelqu'un ?"
thanks: "merci | merci beaucoup | super, merci ! | parfait merci bien | je vous remercie | c'est gentil | génial | merci pour votre aide | top merci | merci
  beaucoup pour ces infos | ok merci | d'accord, merci à vous | c'est parfait | nickel | mille mercis | très bien, c'est noté"
goodbye: "au revoir | à bientôt | bonne journée | bonne soirée | merci, au revoir | à plus | c'est tout, merci | bonne nuit | merci beaucoup, bonne journée | ce
  sera tout | merci et à bientôt | bon week-end | à la prochaine"
affirm: "oui | ouais | d'accord | ok | oui merci | oui s'il vous plaît | volontiers | c'est ça | ça marche | je confirme | oui, c'est bon | allez-y | oui c'est
  parfait | exactement | bien sûr | oui je veux bien | vas-y"
deny: "non | non merci | pas du tout | nan | pas maintenant | annule | laisse tomber | finalement non | non, pas la peine"
help: "aide | que sais-tu faire ? | comment ça marche ? | tu es qui ? | qu'est-ce que je peux te demander ? | vous pouvez m'aider ? | tu es un robot ? | à quoi
  tu sers | j'ai besoin d'aide | quelles questions puis-je poser | tu parles français ? | je ne sais pas quoi demander"
human: "je veux parler à quelqu'un | un conseiller svp | passez-moi un humain | puis-je parler à une vraie personne ? | je voudrais joindre un agent"
restart: "recommencer | on recommence | reprenons à zéro | nouvelle recherche | oublie tout | efface tout et recommence | repartons du début | laisse tomber, on
  repart de zéro | on oublie tout ça"
more: "encore | plus | d'autres ? | la suite | il y en a d'autres ? | voir plus | autre chose ? | suivants | c'est tout ? | plus de résultats | tu en as
  d'autres ? | et les autres ? | montrez-moi les suivants | quoi d'autre ?"
off_topic: "raconte-moi une blague | quelle est la capitale du Pérou ? | qui a gagné le match hier | écris un poème sur l'amour | combien font 12 fois 7 | quel
  est le cours du bitcoin | qui est le président de la République ? | donne-moi une recette de quiche | aide-moi à faire mes devoirs | traduis cette phrase en
  anglais | comment réparer mon ordinateur | je veux acheter des actions | tu penses quoi de la politique | mets de la musique | quel est le sens de la vie ? |
  je cherche un emploi | un vol pour Tokyo"
ask: "l'eau du robinet est-elle potable ? | faut-il des pneus neige ? | combien coûte la taxe de séjour | où laisser nos bagages ? | faut-il un permis pour
  pêcher | est-ce qu'on laisse un pourboire | comment obtenir la carte de réduction ? | les enfants doivent-ils payer ? | a-t-on le droit de faire du feu |
  est-ce qu'il a une piscine ? | il est où ? | elle est ouverte ? | est-ce qu'elle est difficile | il a le wifi ? | ils ont un sauna ? | il ferme à quelle heure
  | est-ce qu'il est loin ? | il coûte combien | ils acceptent les chiens ? | c'est accessible en poussette ? | est-ce qu'il fonctionne aujourd'hui | elle dure
  combien de temps ? | qu'est-ce qui est compris dans le forfait ? | il a combien d'étoiles | et son numéro ? | y a-t-il un lit pour bébé ? | on peut arriver
  tard le soir ? | est-ce qu'ils font à emporter | il est à quelle altitude | dis-m'en plus | plus d'infos | je peux avoir plus de détails ? | parle-m'en |
  dites-m'en plus sur celui-là"
search: "on a aussi un chien | je viens avec ma femme et mon fils | il nous faut une chambre pour ce soir | j'ai faim | où boire un verre ? | qu'est-ce qu'il y
  a à voir ici | mon fils veut faire de la luge | on aimerait se baigner | un endroit où dormir pas trop cher | ma fille veut apprendre à skier | des idées pour
  demain ? | que faire avec les enfants quand il pleut | il me faut du liquide | on cherche une balade facile | un truc sympa à faire ce soir | il y a quoi ce
  week-end | une raclette ce soir, c'est possible ? | envie de crêpes | du parapente, ça se fait ici ?"
departures: "horaires des bus | les horaires du train svp | quand passe la navette ?"
