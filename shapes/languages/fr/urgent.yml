# What is urgent, or a matter for staff. The encoder carries the other languages' sentences over, so these add French turns of phrase.
cries: samu | inconscient | inconsciente | évanoui | évanouie | noie | étouffe | hémorragie | saigne | infarctus | avc
changing: annul | modifi | décal | prolong | déplac
figurative: {'\bà tuer\b(?= *($|[,.?!]|(à|avant|en|ici)\b))': de temps libre, '\btuer le temps\b': passer le temps libre}
emergency: "au secours | à l'aide, vite | urgence | appelez les secours | appelez les pompiers | quel est le numéro d'urgence | numéro des secours en montagne |
  mon mari fait un malaise | il ne respire plus | elle a perdu connaissance | crise cardiaque | forte douleur dans la poitrine | mon fils est tombé et ne bouge
  plus | il y a un blessé grave | accident sur la piste | je me suis cassé la jambe | quelqu'un est pris dans une avalanche | au feu | il y a le feu dans
  l'hôtel | nous sommes perdus en montagne et la nuit tombe | ma fille a disparu | on m'agresse | je veux en finir | sa gorge gonfle | on est coincés sur le
  télésiège | j'ai besoin d'une ambulance | appelez la police | un enfant est tombé dans le lac | un skieur a fait une grosse chute, il ne se relève pas | ça
  sent le gaz | accident de voiture"
Physician: "mon enfant est malade, il faut un médecin | ma fille a de la fièvre | médecin de garde | je me suis tordu la cheville | j'ai mal au ventre | je ne
  me sens pas bien | mon fils a 39 de fièvre, il y a un médecin ? | il vomit depuis cette nuit | j'ai mal au genou depuis ma chute | je me suis fait mal en
  skiant, il me faut un docteur | je me suis tordu le poignet"
Pharmacy: pharmacie de garde | il me faut du doliprane | je n'ai plus mes médicaments
Dentist: j'ai une rage de dents | j'ai mal aux dents
VeterinaryCare: mon chien est malade
complaint: je veux faire une réclamation | je voudrais me plaindre | la chambre était sale | le personnel a été odieux | c'est inadmissible | le chauffage ne
  marche pas
loss: j'ai perdu mon portefeuille | on m'a volé mes skis | j'ai oublié mon sac dans le bus | objets trouvés | j'ai perdu mes papiers
refund: je veux être remboursé | on m'a débité deux fois | je demande un remboursement
change: je veux annuler ma réservation | je dois modifier ma réservation | décaler les dates du séjour déjà réservé
person: je veux parler à un conseiller | passez-moi quelqu'un
other: "aidez-moi à trouver un hôtel | je meurs de faim | on est crevés, un endroit pour se détendre | risque d'avalanche aujourd'hui | feu d'artifice | où est
  la pharmacie | l'annulation est-elle gratuite ? | je voudrais réserver une chambre | annule | laisse tomber | on a raté le bus | il pleut, que faire | c'est
  trop cher | une personne | nous sommes quatre | plutôt un jour plus tard | on a aussi un chien | ma femme est allergique au gluten | mon père est en fauteuil
  roulant | c'est faux | recommence | il a une piscine ? | est-ce qu'il a un spa | il est ouvert ? | il est comment | elle est où | il ne marche pas aujourd'hui
  ? | mon mari ne skie pas | ma mère a du mal à marcher | mon fils a 5 ans | je suis perdu, où est la gare | on est bloqués à l'hôtel par la pluie | il fait un
  froid de canard | où est l'hôpital | peut-on être remboursé en cas d'annulation ? | et si je perds ma carte ? | en fait on arrive le 12 | je viens de me garer
  | les billets pour le concert sont à combien | où acheter les places | le deuxième, c'est combien | vous avez leur numéro de téléphone ?"
