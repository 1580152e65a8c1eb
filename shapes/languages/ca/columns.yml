columns:
  name: nom, títol, rètol
  type: tipus
  description: descripció
  address: adreça, carrer
  postcode: codi postal
  town: municipi, població
  phone: telèfon
  website: pàgina web
  latitude: latitud
  longitude: longitud
  hours: horari
  price: preu
  stars: estrelles
  start: data inici
  end: data fi
  streetType: tipus de via
  email: correu, correu electrònic
  area: barri, districte
  venue: lloc, espai
  cuisine: cuina
  amenities: serveis
  pets: mascotes
  parking: aparcament
  breakfast: esmorzar
  status: estat
classes:
  LodgingBusiness: allotjament
  Church: església
  Castle: castell
  Event: activitats
  Hotel: hotels
  Hostel: alberg
  Campground: càmping
  Market: mercat, fira
  ExhibitionEvent: exposició
terms:
  free: gratuït
  streets: carrer, plaça, passeig, avinguda
