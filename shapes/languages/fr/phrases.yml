# Whole sentences, parted by bars. The encoder carries English's over, so a few of each kind are enough. Model-written.
greet: "bonjour | Bonjour ! | salut | bonsoir | coucou | bjr | salut, ça va ? | bonjour à vous | allô"
thanks: "merci | merci beaucoup | super, merci ! | parfait merci bien | je vous remercie | c'est gentil | génial | merci pour votre aide | top merci"
goodbye: "au revoir | à bientôt | bonne journée | bonne soirée | merci, au revoir | à plus | c'est tout, merci | bonne nuit"
affirm: "oui | ouais | d'accord | ok | oui merci | oui s'il vous plaît | volontiers | c'est ça | ça marche | je confirme | oui, c'est bon | allez-y"
deny: "non | non merci | pas du tout | nan | pas maintenant | annule | laisse tomber | finalement non | non, pas la peine"
help: "aide | que sais-tu faire ? | comment ça marche ? | tu es qui ? | qu'est-ce que je peux te demander ? | vous pouvez m'aider ? | tu es un robot ? | à quoi
  tu sers"
human: "je veux parler à quelqu'un | un conseiller svp | passez-moi un humain | puis-je parler à une vraie personne ? | je voudrais joindre un agent"
restart: recommencer | on recommence | reprenons à zéro | nouvelle recherche | oublie tout | efface tout et recommence | repartons du début
more: "encore | plus | d'autres ? | la suite | il y en a d'autres ? | montre-m'en plus | voir plus | autre chose ? | suivants | c'est tout ? | plus de
  résultats"
off_topic: "raconte-moi une blague | quelle est la capitale du Pérou ? | qui a gagné le match hier | écris un poème sur l'amour | combien font 12 fois 7 | quel
  est le cours du bitcoin | qui est le président de la République ? | donne-moi une recette de quiche | aide-moi à faire mes devoirs | traduis cette phrase en
  anglais | comment réparer mon ordinateur | je veux acheter des actions | tu penses quoi de la politique | mets de la musique | quel est le sens de la vie ? |
  je cherche un emploi | un vol pour Tokyo"
ask: "l'eau du robinet est-elle potable ? | faut-il des pneus neige ? | combien coûte la taxe de séjour | où laisser nos bagages ? | faut-il un permis pour
  pêcher | est-ce qu'on laisse un pourboire | comment obtenir la carte de réduction ? | les enfants doivent-ils payer ? | a-t-on le droit de faire du feu"
