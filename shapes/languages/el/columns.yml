terms:
  language: ell, greek
  free: δωρεάν
columns:
  name: όνομα, επωνυμία, ονομασία, τίτλος, διακριτικός τίτλος
  type: τύπος, είδος, κατηγορία
  description: περιγραφή
  address: διεύθυνση, οδός
  postcode: τκ, ταχυδρομικός κώδικας, tk
  town: δήμος, πόλη
  phone: τηλέφωνο
  website: ιστοσελίδα
  latitude: πλάτος
  longitude: μήκος
  hours: ωράριο
  price: τιμή
  stars: αστέρια, κατηγορία
  start: ημερομηνία, έναρξη
  end: λήξη
classes:
  LodgingBusiness: κατάλυμα, καταλύματα
  Hotel: ξενοδοχείο, ξενοδοχεία
  Restaurant: εστιατόριο, ταβέρνα
  Museum: μουσείο
  Event: εκδηλώσεις
