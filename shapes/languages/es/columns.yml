terms:
  language: es, spa, spanish, español
  wrappers: contacto, dirección, ubicación, datos, localización
  fillers: de, del, la, el, admite, se admiten, acceso, establecimiento
  placeholders: desconocido, s/d, sin datos
  negations: sin, prohibido, prohibidas, prohibidos
  free: gratuito, gratuita, entrada libre
  streets: calle, avenida, plaza, paseo, carretera, camino, avda
  gone: cancelado, cancelada, baja, suspendido, cerrado definitivamente
  qualifiers: y, tradicional, típica, comida
  internal: internos, internas, confidencial
  personal: privado, privada, particular
  plain price: mínimo, doble, habitación, general, adulto
  plain: entidad
  price bases: individual, doble, adulto, adultos, niño, niños, reducida, reducido, grupo, semana, menú, temporada
    alta, temporada baja
  price words: desde, por, max, habitación, x, persona
  included: incluido
  any place: lugar, ubicación
  for families: familia, familias, niños
  categories of things: etiquetas, temática
  plain phone: número
  plain email: dirección
columns:
  id: código, identificador, signatura, identificador
  name: nombre, título, denominación, nombre comercial, rótulo, establecimiento
  type: tipo, categoría, modalidad, clase, subcategoría, grupo, subtipo
  description: descripción
  summary: resumen
  website: página web, sitio web, enlace
  image: imagen
  phone: teléfono, tfno, tlf, móvil
  email: correo, correo electrónico
  address: dirección, domicilio, calle, vía, nombre vía
  houseNumber: número, num
  postcode: código postal, c p, cod postal
  town: municipio, ciudad, población, concello, concejo
  area: barrio, distrito
  country: país
  latitude: latitud
  longitude: longitud
  position: coordenadas
  elevation: altitud
  hours: horario, horarios
  closed: cierre, descanso, cerrado
  price: precio, precios, tarifa, entrada, entrada general, pvp
  priceRange: rango precios, nivel precios
  stars: estrellas, categoría, subcategoría
  amenities: servicios, instalaciones, equipamiento
  cuisine: cocina, tipo cocina, especialidad, tipo de comida
  start: cuándo, fechas, fecha, inicio, fecha inicio, desde
  end: fecha fin, fecha finalización, hasta
  startTime: hora, hora inicio
  endTime: hora fin
  venue: dónde, lugar, recinto
  length: distancia, longitud
  duration: duración
  ascent: desnivel, desnivel positivo
  difficulty: dificultad
  pets: mascotas, perros
  parking: aparcamiento
  wheelchair: accesible, accesibilidad
  gym: gimnasio
  breakfast: desayuno
  outdoorSeating: terraza
  takeaway: para llevar
  glutenFree: sin gluten
  other: provincia, comunidad, actualización, apellidos, titular, plazas, valoración, reducida, nif, cif, fecha
    alta, cod municipio, código municipio, comarca, desnivel negativo, organizador
  streetType: tipo vía, clase vial
  dialCode: prefijo
  status: estado
  vegan: vegano
  delivery: a domicilio
  familyFriendly: niños
  loop: circular
  hoursNote: temporada
  airConditioning: aire acondicionado
  balcony: balcón
  elevator: ascensor
  cardPayment: tarjetas, pago con tarjeta
  currency: moneda
  reviewCount: num comentarios, número de comentarios, opiniones
  rating: puntuación
  remark: observaciones, notas, comentarios
classes:
  City: municipios
  LodgingBusiness: alojamiento
  Hotel: hoteles, parador
  BedAndBreakfast: hostal, pensión, casa de huéspedes, hostales
  Hostel: albergue
  VacationRental: apartamento, casa rural, vivienda turística
  MountainHut: refugio
  Restaurant: restaurante, asador, mesón
  CafeOrCoffeeShop: cafetería
  BarOrPub: bares, taberna, cervecería
  Winery: bodega
  IceCreamShop: heladería
  MusicEvent: concierto
  ExhibitionEvent: exposición, exposiciones
  Festival: fiesta, feria
  EducationEvent: taller
  Market: mercado, mercadillo
  TouristAttraction: lugares de interés
  Park: parque, jardín
  Church: iglesia, catedral, ermita, monasterio
  Castle: castillo, alcázar, palacio
  Viewpoint: mirador
  Store: tienda, comercio
  HikingTrail: sendero, senderismo
  Trail: ruta
  MovieTheater: cine
  BikeTrail: btt
  Bakery: panadería
  Beach: playa
  Waterfall: cascada
  Library: biblioteca
values:
  cuisine: {spanish: española, chinese: china, japanese: japonesa, indian: india, mexican: mexicana, seafood: "marisco,
      mariscos, pescado", mediterranean: mediterránea, french: francesa, international: internacional}
  difficulty: {easy: "fácil, baja", hard: "difícil, alta"}
  area: {north: norte, south: sur, east: este, west: oeste}
fallbacks:
  name: razón social, establecimiento, local
  town: localidad, núcleo
  email: contacto
extras:
  playgroundOnSite: parque infantil
  bikeRental: alquiler de bicicletas
  meetingRooms: sala de reuniones
  halfBoard: media pensión
  seaView: vistas al mar
  washingMachine: lavadora
  highlight: destacado, imprescindible
details:
  publicTransport: transporte, transporte público
