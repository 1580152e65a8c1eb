# Keys of schema.org, OpenStreetMap and GIS exports. docs/developers/languages.md explains the sections.
terms:
  wrappers: properties, tags, attributes, fields, data, payload, elements, extensions, extended data, schema
    data, geo, geo coordinates, geometry, gps, gps info, gps points, position, point, contact point, contact
    infos, addr, main entity, amenity feature, additional property, line string, polygon, outer boundary is,
    linear ring, multi geometry, basic, base, extra, extradata, general, main, common, core, meta data,
    multimedia, media, props, item, record, node, acf, has contact, has address, is located at, has description,
    object, addresses, coord, coords, coordinate, coordinates, coordenada, coordinata, coordonnée, koordinate,
    koord, wert
  holders: value, name, label, text, url, href, content url, title, translation, amount
  fillers: has, is, wgs84, wgs, wgs 84, dd, txt, lib, lbl, object, obj, syndic, gmap
  placeholders: n/a, n.a., na, null, none, nan, tbd, tba
  gone: event cancelled
  categories: brand, parent organization, branch of, available language, knows language, in language,
    tourist type, audience, currencies accepted, performer, organizer, sponsor, genre, accommodation category
  technical: same as, identifier, additional type, main entity of page, subject of, about, is part of, logo, photo,
    photos, video, thumbnail url, has map, map, date modified, date created, date published, sd date published,
    sd license, sd publisher, potential action, contains place, contained in place, contained in, event, events,
    sub event, sub events, super event, review, reviews, opens, closes, day of week, valid from, valid through,
    teaser, position, branch code, global location number, isic v4, naics, version, copyright year, copyright notice
  internal: internal, intern, blacklisted, commissionable
  private: id, ids, uuid, password, passwort, secret, token, commission, iban, vat, duns, lei code,
    owner, employee, employees, founder, founders, member, members, attendee, attendees, author, creator,
    accountable person, contact person, door code, key code, access code, pin
  personal: password, passwort, iban, door code, key code, access code
  geometries: feature, point, multi point, line string, multi line string, polygon, multi polygon, geometry
    collection, node, way, relation
columns:
  id: id, identifier, uuid, guid, uid, osm id, uri, rid, pid, pk
  name: name, label, pref label, headline, link title, name 1
  alternateName: alternate name, alt name, short name, shortname, old name
  type: type, custom type, additional type, amenity, tourism, shop, leisure, historic, sym
  description: description, desc, longdesc, body
  summary: disambiguating description, shortdesc, abstract, cmt
  website: url, website, link, www, web, w3, homepage, web url, urls
  image: image, photo, thumbnail, img, depiction
  imageCredit: image credit, photo credit, picture credit, image copyright, photo copyright, image author, photographer
  imageLicence: image licence, image license, photo licence, photo license, picture licence, picture license
  phone: telephone, tel, phone
  address: street address, addr full, adr, addr
  houseNumber: housenumber, hnr
  postcode: postal code, zip, zipcode, zip code, postal, pc
  town: address locality, contained in place, addr city
  area: suburb
  country: address country, country code
  currency: price currency, currency, offers price currency
  latitude: lat, latitude, y, ycoord, coord y, coordinate y, geocoordinate y, northing
  longitude: lon, lng, long, longitude, x, xcoord, coord x, coordinate x, geocoordinate x, easting
  position: coordinates, coords, geometry, geom, the geom, wkt, geo point, geo point 2d, geopoint, latlon,
    latlng, lat lon, lat lng, lat long, gps, position, location, geolocation, geo
  elevation: ele, elev, alt
  hours: opening hours, openhours
  hoursNote: special opening hours specification
  price: offers price, offers low price, charge
  stars: star rating rating value, star rating, stars
  rating: aggregate rating rating value, aggregate rating
  bestRating: aggregate rating best rating, best rating
  reviewCount: aggregate rating review count, aggregate rating rating count, rating count
  fax: fax, fax number, telefax
  reservations: accepts reservations
  smoking: smoking allowed
  amenities: amenity feature, keywords, tags
  cuisine: serves cuisine
  start: start date, date begin, dtstart
  end: end date, date end, dtend
  venue: location
  checkin: checkin time
  checkout: checkout time
  pets: pets allowed, dog
  wifi: internet access
  freeEntry: is accessible for free
  licence: license, licence
  supplier: copyright holder, publisher
  active: active, published
  other: objectid, fid, gid, ogc fid, context, same as, date modified, date created, date published, review, worst
    rating, opening hours specification, caption, logo, wikidata, wikipedia, facebook, instagram, twitter, source,
    sources, self, meta, organizer, performer, author, operator, brand, check date, style url, valid from, valid
    through, opens, closes, contains place, potential action, address region, export, show, sync, fixme, height
  email: mbox
  priceUnit: unit text, offers unit text, offers price specification unit text
  remark: comment
  length: km
classes:
  BedAndBreakfast: guest house, bed breakfast
  Campground: camp site, caravan site
  VacationRental: holiday house, holiday apartment
  Hotel: resort
  MountainHut: alpine hut, wilderness hut
  Restaurant: fast food, fast food restaurant
  BarOrPub: biergarten, brewery
  Museum: art gallery
  TouristAttraction: civic structure, artwork, art object, see, do
  LodgingBusiness: sleep
  FoodEstablishment: eat
  Store: buy, convenience store
  Church: place of worship
  LandmarksOrHistoricalBuildings: memorial, ruins, archaeological site
  PerformingArtsTheater: opera house
  Zoo: aquarium
  EntertainmentBusiness: amusement park
# Names of projected coordinate systems, with their EPSG codes.
systems: {lv95: 2056, lv03: 21781, lambert93: 2154, l93: 2154, rd: 28992, bng: 27700, osgb: 27700, puwg1992:
    2180}
fallbacks:
  town: sub administrative area
  currency: currencies accepted
