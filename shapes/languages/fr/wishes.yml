# What tells a wish from chatter. The words of a wish stand between stars.
nouns: coffre-fort | kitchenette | lave-linge | lit bébé | chaise haute | baignoire | jardin | billard | pétanque | parapente | escalade | équitation | fromage
  | huîtres | bijoux | souvenirs | karaoké | consigne | vue panoramique | patio | fresques | canoë
adjectives: tranquille | cosy | moderne | rustique | ombragé | bio | insolite | spacieux | historique | artisanal | écologique | branché
clauses: qui accepte les *chèques vacances* | avec *vue sur la montagne* | où on parle *russe* | pour un *séminaire* | où l'on peut *pêcher* | en pleine *forêt*
sentences: "ma fille est *allergique aux noix* | nous avons une *poussette* | il nous faut un *frigo* | j'ai le *vertige* | les *draps* sont fournis ?"
chatter: nous venons d'arriver | c'est notre première fois ici | je ne connais pas la région | on part bientôt en vacances | j'ai une petite question | désolé
  de vous déranger | ça a l'air bien | je viens avec ma famille | on fête notre anniversaire | j'avais oublié de préciser | on est un peu fatigués | ce serait
  génial | mon mari y tient beaucoup | je prépare notre voyage | on a changé d'avis | ça m'intéresse | des amis nous en ont parlé
